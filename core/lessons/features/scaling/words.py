"""The figures and remarks, worded so that they are true of the result in hand."""

from ..words import HARDLY, change_in_words, feature_name, holds_categories, written_share
from .experiment import ScalingResult


def on_scaling(result: ScalingResult) -> str:
    if result.settings.scale_on:
        change = f"The accuracy {change_in_words(result.unscaled_accuracy, result.accuracy)}."
        if result.examples.dataset and not result.examples.dataset.numeric:
            return f"None of these features is a number, so there is nothing to scale. {change}"
        text = f"After scaling, no feature counts for more because of its large numbers. {change}"
        if result.gain < -HARDLY:
            text += " Scaling does not always help. It can make useless features count for more."
        return text
    feature, share = feature_name(result.loudest), written_share(result.largest_share)
    if holds_categories(result.examples, result.loudest):
        return (
            f"The feature {feature} has the largest share of the squared distance, {share}. It "
            "holds categories, which become columns of 0 and 1."
        )
    if result.largest_share > 0.9:
        return (
            f"The numbers in {feature} are spread the most widely, so this one feature makes up "
            f"{share} of the squared distance."
        )
    return (
        f"The feature {feature} has the largest share of the squared distance, {share}. Without "
        "scaling, a share depends on how widely the numbers are spread, not on how useful they are."
    )
