fn odds(n: u32, to: u32) -> u32 {
    if n > to {
        return 0; // base case
    }
    if n % 2 == 0 {
        return odds(n + 1, to);
    }
    print!("{n} ");
    1 + odds(n + 2, to)
}
