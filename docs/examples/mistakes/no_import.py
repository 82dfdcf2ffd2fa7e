def rv():
    u = 1 - random.random()
    return u


rv()
