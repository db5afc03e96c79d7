//! The languages that have an alphabet here.

/// The letters and common words of a language. All are in capitals, except `ß` and `ı`.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct LanguageData {
    pub(super) code: &'static str,
    pub(super) name: &'static str,
    /// The letters that can be called, in order.
    pub(super) letters: &'static str,
    pub(super) vowels: &'static str,
    /// Accented letters that the language uses, but that are revealed by calling the plain letter.
    pub(super) accented: &'static str,
    /// Its most common short words, which distinguish it from similar languages.
    pub(super) words: &'static str,
}

const fn data(
    (code, name): (&'static str, &'static str),
    [letters, vowels, accented]: [&'static str; 3],
    words: &'static str,
) -> LanguageData {
    LanguageData { code, name, letters, vowels, accented, words }
}

const A_TO_Z: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// English has no `words` here, because the built-in word list is used instead.
pub(super) const ENGLISH: LanguageData = data(("en", "English"), [A_TO_Z, "AEIOU", ""], "");

/// Every language. If two match a list equally well, the earlier one is chosen.
#[rustfmt::skip]
pub(super) static LANGUAGES: &[LanguageData] = &[
    ENGLISH,
    data(("de", "German"), ["ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜ", "AEIOUÄÖÜ", "ß"],
        "DER DIE DAS UND IST NICHT EIN EINE MIT AUF IM DEN DEM ZU VON WER"),
    data(("fr", "French"), [A_TO_Z, "AEIOUY", "ÀÂÆÇÉÈÊËÎÏÔŒÙÛÜŸ"],
        "LE LA LES DE DES DU UN UNE ET EST PAS QUI QUE AU DANS EN NE IL"),
    data(("es", "Spanish"), ["ABCDEFGHIJKLMNÑOPQRSTUVWXYZ", "AEIOU", "ÁÉÍÓÚÜ"],
        "EL LA LOS LAS DE DEL UN UNA Y ES QUE EN POR CON NO SE PARA"),
    data(("it", "Italian"), [A_TO_Z, "AEIOU", "ÀÈÉÌÒÙ"],
        "IL LA LE GLI DI DEL DELLA UN UNA E CHE CHI NON PER CON"),
    data(("pt", "Portuguese"), [A_TO_Z, "AEIOU", "ÁÀÂÃÇÉÊÍÓÔÕÚ"],
        "O OS DE DO DA DOS UM UMA E QUE EM NÃO COM PARA QUEM"),
    data(("nl", "Dutch"), [A_TO_Z, "AEIOU", "ÉËÏÖĲ"], "DE HET EEN EN VAN NIET OP MET DAT ZIJN"),
    data(("pl", "Polish"), ["AĄBCĆDEĘFGHIJKLŁMNŃOÓPRSŚTUWYZŹŻ", "AĄEĘIOÓUY", ""],
        "NIE SIĘ NA W Z JAK JEST KTO CO"),
    data(("tr", "Turkish"), ["ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ", "AEIİOÖUÜ", "ıÂÎÛ"],
        "BIR BİR VE BU ILE İLE"),
    data(("sv", "Swedish"), ["ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ", "AEIOUYÅÄÖ", "É"],
        "OCH ATT ÄR PÅ INTE SOM ETT"),
    data(("da", "Danish"), ["ABCDEFGHIJKLMNOPQRSTUVWXYZÆØÅ", "AEIOUYÆØÅ", "É"],
        "OG ER PÅ IKKE SOM TIL AF"),
    data(("no", "Norwegian"), ["ABCDEFGHIJKLMNOPQRSTUVWXYZÆØÅ", "AEIOUYÆØÅ", "É"],
        "OG ER PÅ IKKE SOM TIL AV Å"),
    data(("fi", "Finnish"), ["ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ", "AEIOUYÅÄÖ", ""],
        "JA EI SE JOKA KUIN ETTÄ"),
    data(("cs", "Czech"), ["ABCČDĎEFGHIJKLMNŇOPQRŘSŠTŤUVWXYZŽ", "AEIOUY", "ÁÉĚÍÓÚŮÝ"],
        "SE NA JE V KDO JAKO"),
    data(("hr", "Croatian"), ["ABCČĆDĐEFGHIJKLMNOPRSŠTUVZŽ", "AEIOU", ""], "SE NA JE U TKO KAO"),
    data(("sk", "Slovak"), ["AÄBCČDĎEFGHIJKLĽMNŇOÔPQRSŠTŤUVWXYZŽ", "AÄEIOÔUY", "ÁÉÍĹÓŔÚÝ"],
        "SA NA JE V KTO AKO"),
    data(("sl", "Slovene"), ["ABCČDEFGHIJKLMNOPRSŠTUVZŽ", "AEIOU", ""], "SE NA JE V KDOR KOT"),
    data(("hu", "Hungarian"), ["AÁBCDEÉFGHIÍJKLMNOÓÖŐPQRSTUÚÜŰVWXYZ", "AÁEÉIÍOÓÖŐUÚÜŰ", ""],
        "AZ ÉS NEM EGY HOGY AKI"),
    data(("ro", "Romanian"), ["AĂÂBCDEFGHIÎJKLMNOPQRSȘTȚUVWXYZ", "AĂÂEIÎOU", "ŞŢ"],
        "ȘI ÎN NU CU PE CINE"),
    data(("et", "Estonian"), ["ABCDEFGHIJKLMNOPQRSŠZŽTUVWÕÄÖÜXY", "AEIOUÕÄÖÜ", ""],
        "JA EI KES KUI"),
    data(("lt", "Lithuanian"), ["AĄBCČDEĘĖFGHIĮYJKLMNOPRSŠTUŲŪVZŽ", "AĄEĘĖIĮYOUŲŪ", ""], "IR KAIP"),
    // Before Latvian, so that macrons alone do not make a list Latvian.
    data(("la", "Latin"), [A_TO_Z, "AEIOUY", "ĀĒĪŌŪȲĂĔĬŎŬ"], "EST SED CUM UT NŌN"),
    data(("lv", "Latvian"), ["AĀBCČDEĒFGĢHIĪJKĶLĻMNŅOPRSŠTUŪVZŽ", "AĀEĒIĪOUŪ", ""], ""),
    data(("is", "Icelandic"), ["AÁBDÐEÉFGHIÍJKLMNOÓPRSTUÚVXYÝÞÆÖ", "AÁEÉIÍOÓUÚYÝÆÖ", ""],
        "OG ER AÐ EKKI"),
    data(("vi", "Vietnamese"), ["AĂÂBCDĐEÊGHIKLMNOÔƠPQRSTUƯVXY", "AĂÂEÊIOÔƠUƯY",
        "ÁÀẢÃẠẮẰẲẴẶẤẦẨẪẬÉÈẺẼẸẾỀỂỄỆÍÌỈĨỊÓÒỎÕỌỐỒỔỖỘỚỜỞỠỢÚÙỦŨỤỨỪỬỮỰÝỲỶỸỴ"], "VÀ LÀ CÓ KHÔNG"),
    data(("ru", "Russian"), ["АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ", "АЕЁИОУЫЭЮЯ", ""],
        "И НЕ НА В ЧТО КАК"),
    data(("uk", "Ukrainian"), ["АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ", "АЕЄИІЇОУЮЯ", ""],
        "І НЕ НА В ЩО ЯК"),
    data(("bg", "Bulgarian"), ["АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЬЮЯ", "АЕИОУЪЮЯ", ""],
        "И НЕ НА В СЕ Е СИ КАТО"),
    data(("sr", "Serbian"), ["АБВГДЂЕЖЗИЈКЛЉМНЊОПРСТЋУФХЦЧЏШ", "АЕИОУ", ""], "И НЕ НА СЕ ЈЕ"),
    data(("be", "Belarusian"), ["АБВГДЕЁЖЗІЙКЛМНОПРСТУЎФХЦЧШЫЬЭЮЯ", "АЕЁІОУЫЭЮЯ", ""], "І НЕ НА Ў"),
    data(("el", "Greek"), ["ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ", "ΑΕΗΙΟΥΩ", "ΆΈΉΊΌΎΏΪΫ"], ""),
];
