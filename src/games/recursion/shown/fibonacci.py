def fibonacci(n):
    if n < 2:
        return n  # base case
    a = fibonacci(n - 1)
    b = fibonacci(n - 2)
    return a + b
