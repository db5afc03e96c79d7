def modulo(n, d):
    if n < d:
        print(n, end=" ")
        return n  # base case
    return modulo(n - d, d)
