def modulo(n, d):
    if n < d:
        return n  # base case
    return modulo(n - d, d)
