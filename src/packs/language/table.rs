//! The languages that have an alphabet here.

/// What is known of a language. All of it is in capitals, but for `ß` and `ı`.
#[derive(Debug, PartialEq, Eq)]
pub(super) struct Facts {
    pub(super) code: &'static str,
    pub(super) name: &'static str,
    /// The letters that can be called, in order.
    pub(super) letters: &'static str,
    pub(super) vowels: &'static str,
    /// Marked letters that it writes, but that answer to their plain forms.
    pub(super) accented: &'static str,
    /// Its commonest short words, by which it can be told from its neighbours.
    pub(super) words: &'static str,
}

const fn facts(
    (code, name): (&'static str, &'static str),
    [letters, vowels, accented]: [&'static str; 3],
    words: &'static str,
) -> Facts {
    Facts { code, name, letters, vowels, accented, words }
}

const A_TO_Z: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// Its words are the built-in word list.
pub(super) const ENGLISH: Facts = facts(("en", "English"), [A_TO_Z, "AEIOU", ""], "");

/// Where the evidence is level, the earlier language is chosen.
#[rustfmt::skip]
pub(super) static LANGUAGES: &[Facts] = &[
    ENGLISH,
    facts(("de", "German"), ["ABCDEFGHIJKLMNOPQRSTUVWXYZÄÖÜ", "AEIOUÄÖÜ", "ß"],
        "DER DIE DAS UND IST NICHT EIN EINE MIT AUF IM DEN DEM ZU VON WER"),
    facts(("fr", "French"), [A_TO_Z, "AEIOUY", "ÀÂÆÇÉÈÊËÎÏÔŒÙÛÜŸ"],
        "LE LA LES DE DES DU UN UNE ET EST PAS QUI QUE AU DANS EN NE IL"),
    facts(("es", "Spanish"), ["ABCDEFGHIJKLMNÑOPQRSTUVWXYZ", "AEIOU", "ÁÉÍÓÚÜ"],
        "EL LA LOS LAS DE DEL UN UNA Y ES QUE EN POR CON NO SE PARA"),
    facts(("it", "Italian"), [A_TO_Z, "AEIOU", "ÀÈÉÌÒÙ"],
        "IL LA LE GLI DI DEL DELLA UN UNA E CHE CHI NON PER CON"),
    facts(("pt", "Portuguese"), [A_TO_Z, "AEIOU", "ÁÀÂÃÇÉÊÍÓÔÕÚ"],
        "O OS DE DO DA DOS UM UMA E QUE EM NÃO COM PARA QUEM"),
    facts(("nl", "Dutch"), [A_TO_Z, "AEIOU", "ÉËÏÖĲ"], "DE HET EEN EN VAN NIET OP MET DAT ZIJN"),
    facts(("pl", "Polish"), ["AĄBCĆDEĘFGHIJKLŁMNŃOÓPRSŚTUWYZŹŻ", "AĄEĘIOÓUY", ""],
        "NIE SIĘ NA W Z JAK JEST KTO CO"),
    facts(("tr", "Turkish"), ["ABCÇDEFGĞHIİJKLMNOÖPRSŞTUÜVYZ", "AEIİOÖUÜ", "ıÂÎÛ"],
        "BIR BİR VE BU ILE İLE"),
    facts(("sv", "Swedish"), ["ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ", "AEIOUYÅÄÖ", "É"],
        "OCH ATT ÄR PÅ INTE SOM ETT"),
    facts(("da", "Danish"), ["ABCDEFGHIJKLMNOPQRSTUVWXYZÆØÅ", "AEIOUYÆØÅ", "É"],
        "OG ER PÅ IKKE SOM TIL AF"),
    facts(("no", "Norwegian"), ["ABCDEFGHIJKLMNOPQRSTUVWXYZÆØÅ", "AEIOUYÆØÅ", "É"],
        "OG ER PÅ IKKE SOM TIL AV Å"),
    facts(("fi", "Finnish"), ["ABCDEFGHIJKLMNOPQRSTUVWXYZÅÄÖ", "AEIOUYÅÄÖ", ""],
        "JA EI SE JOKA KUIN ETTÄ"),
    facts(("cs", "Czech"), ["ABCČDĎEFGHIJKLMNŇOPQRŘSŠTŤUVWXYZŽ", "AEIOUY", "ÁÉĚÍÓÚŮÝ"],
        "SE NA JE V KDO JAKO"),
    facts(("hr", "Croatian"), ["ABCČĆDĐEFGHIJKLMNOPRSŠTUVZŽ", "AEIOU", ""], "SE NA JE U TKO KAO"),
    facts(("sk", "Slovak"), ["AÄBCČDĎEFGHIJKLĽMNŇOÔPQRSŠTŤUVWXYZŽ", "AÄEIOÔUY", "ÁÉÍĹÓŔÚÝ"],
        "SA NA JE V KTO AKO"),
    facts(("sl", "Slovene"), ["ABCČDEFGHIJKLMNOPRSŠTUVZŽ", "AEIOU", ""], "SE NA JE V KDOR KOT"),
    facts(("hu", "Hungarian"), ["AÁBCDEÉFGHIÍJKLMNOÓÖŐPQRSTUÚÜŰVWXYZ", "AÁEÉIÍOÓÖŐUÚÜŰ", ""],
        "AZ ÉS NEM EGY HOGY AKI"),
    facts(("ro", "Romanian"), ["AĂÂBCDEFGHIÎJKLMNOPQRSȘTȚUVWXYZ", "AĂÂEIÎOU", "ŞŢ"],
        "ȘI ÎN NU CU PE CINE"),
    facts(("et", "Estonian"), ["ABCDEFGHIJKLMNOPQRSŠZŽTUVWÕÄÖÜXY", "AEIOUÕÄÖÜ", ""],
        "JA EI KES KUI"),
    facts(("lt", "Lithuanian"), ["AĄBCČDEĘĖFGHIĮYJKLMNOPRSŠTUŲŪVZŽ", "AĄEĘĖIĮYOUŲŪ", ""], "IR KAIP"),
    // Before Latvian, so that macrons alone do not make a list Latvian.
    facts(("la", "Latin"), [A_TO_Z, "AEIOUY", "ĀĒĪŌŪȲĂĔĬŎŬ"], "EST SED CUM UT NŌN"),
    facts(("lv", "Latvian"), ["AĀBCČDEĒFGĢHIĪJKĶLĻMNŅOPRSŠTUŪVZŽ", "AĀEĒIĪOUŪ", ""], ""),
    facts(("is", "Icelandic"), ["AÁBDÐEÉFGHIÍJKLMNOÓPRSTUÚVXYÝÞÆÖ", "AÁEÉIÍOÓUÚYÝÆÖ", ""],
        "OG ER AÐ EKKI"),
    facts(("vi", "Vietnamese"), ["AĂÂBCDĐEÊGHIKLMNOÔƠPQRSTUƯVXY", "AĂÂEÊIOÔƠUƯY",
        "ÁÀẢÃẠẮẰẲẴẶẤẦẨẪẬÉÈẺẼẸẾỀỂỄỆÍÌỈĨỊÓÒỎÕỌỐỒỔỖỘỚỜỞỠỢÚÙỦŨỤỨỪỬỮỰÝỲỶỸỴ"], "VÀ LÀ CÓ KHÔNG"),
    facts(("ru", "Russian"), ["АБВГДЕЁЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЫЬЭЮЯ", "АЕЁИОУЫЭЮЯ", ""],
        "И НЕ НА В ЧТО КАК"),
    facts(("uk", "Ukrainian"), ["АБВГҐДЕЄЖЗИІЇЙКЛМНОПРСТУФХЦЧШЩЬЮЯ", "АЕЄИІЇОУЮЯ", ""],
        "І НЕ НА В ЩО ЯК"),
    facts(("bg", "Bulgarian"), ["АБВГДЕЖЗИЙКЛМНОПРСТУФХЦЧШЩЪЬЮЯ", "АЕИОУЪЮЯ", ""],
        "И НЕ НА В СЕ Е СИ КАТО"),
    facts(("sr", "Serbian"), ["АБВГДЂЕЖЗИЈКЛЉМНЊОПРСТЋУФХЦЧЏШ", "АЕИОУ", ""], "И НЕ НА СЕ ЈЕ"),
    facts(("be", "Belarusian"), ["АБВГДЕЁЖЗІЙКЛМНОПРСТУЎФХЦЧШЫЬЭЮЯ", "АЕЁІОУЫЭЮЯ", ""], "І НЕ НА Ў"),
    facts(("el", "Greek"), ["ΑΒΓΔΕΖΗΘΙΚΛΜΝΞΟΠΡΣΤΥΦΧΨΩ", "ΑΕΗΙΟΥΩ", "ΆΈΉΊΌΎΏΪΫ"], ""),
];
