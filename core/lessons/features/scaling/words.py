"""The remark and the fold on scaling, worded so that they are true of the result in hand."""

from ..words import HARDLY, change_in_words, feature_name, written_share
from .experiment import ScalingResult

STRETCHED = "stretched axes"


def on_scaling(result: ScalingResult) -> str:
    if result.settings.scale_on:
        change = f"The accuracy {change_in_words(result.unscaled_accuracy, result.accuracy)}."
        if result.examples.dataset and not result.examples.dataset.numeric:
            return f"None of these features is a number, so there is nothing to scale. {change}"
        text = f"After scaling, no feature counts for more because of its large numbers. {change}"
        if result.accuracy < result.unscaled_accuracy - HARDLY:
            text += " Scaling does not always help. It can make useless features count for more."
        return text
    text = (
        f"The feature {feature_name(result.loudest)} has the largest share of the squared "
        f"distance, {written_share(result.shares[result.loudest])}."
    )
    if result.examples.is_categorical(result.loudest):
        return f"{text} It holds categories, which become columns of 0 and 1."
    return f"{text} A share depends on how widely the numbers spread, not on how useful they are."


ABOUT_SCALING = """
    The standard deviation of a feature is the usual measure of its spread. It is the square
    root of the [[variance]]. To scale a value, subtract the feature's mean, and divide by its
    standard deviation. With a mean of 50 and a standard deviation of 10, the value 70 becomes
    (70 − 50) ÷ 10 = 2. Both numbers are learned from the training rows only.

    Nearest neighbours, [[SVMs|svm]], [[k-means]] and neural networks usually need scaling, and
    it often helps logistic regression. Trees and forests do not need it. They ask about one
    feature at a time, so only the order of its values matters.
    """
