def generate(drawn):
    if len(drawn) == 5:
        return 0  # base case
    number = draw(300)
    if number in drawn:
        return generate(drawn)  # refused
    drawn.append(number)
    return 1 + generate(drawn)
