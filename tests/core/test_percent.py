from pygames.core.percent import percent, whole_percent


def test_only_what_is_certain_rounds_to_0_or_100():
    shares = (0, 0.001, 0.125, 0.375, 0.999, 1)
    assert list(map(percent, shares)) == ["0%", "<1%", "13%", "38%", ">99%", "100%"]
    assert list(map(whole_percent, shares)) == [0, 1, 13, 38, 99, 100]
