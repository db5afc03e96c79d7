fn fibonacci(n: u32) -> u32 {
    if n < 2 {
        return n; // base case
    }
    let a = fibonacci(n - 1);
    let b = fibonacci(n - 2);
    a + b
}
