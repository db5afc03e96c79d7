fn factorial(n: u32) -> u32 {
    if n == 0 {
        return 1; // base case
    }
    n * factorial(n - 1)
}
