from exercises.sampler import judge_sampler


def judge(answer):
    judge_sampler(answer, "no_negatives_polar")
