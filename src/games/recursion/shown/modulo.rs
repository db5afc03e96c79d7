fn modulo(n: u32, d: u32) -> u32 {
    if n < d {
        return n; // base case
    }
    modulo(n - d, d)
}
