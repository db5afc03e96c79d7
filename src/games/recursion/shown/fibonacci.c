int fibonacci(int n) {
    if (n < 2) {
        return n; // base case
    }
    int a = fibonacci(n - 1);
    int b = fibonacci(n - 2);
    return a + b;
}
