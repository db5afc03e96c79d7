fn modulo(n: u32, d: u32) -> u32 {
    if n < d {
        print!("{n} ");
        return n; // base case
    }
    modulo(n - d, d)
}
