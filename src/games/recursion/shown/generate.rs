fn generate(drawn: &mut Vec<u32>) -> u32 {
    if drawn.len() == 5 {
        return 0; // base case
    }
    let number = draw(300);
    if drawn.contains(&number) {
        return generate(drawn); // refused
    }
    drawn.push(number);
    1 + generate(drawn)
}
