"""The remark and the fold on two components, which are true of the result in hand."""

from ....wording import counted
from ..words import feature_name, written_share
from .experiment import PcaResult


def on_components(result: PcaResult) -> str:
    first, main = written_share(result.shares[0]), max(result.recipe, key=result.recipe.__getitem__)
    if result.recipe[main] > 0.9 and result.examples.is_categorical(main):
        return (
            f"The first component keeps {first} of the variance. It is made almost entirely from "
            f"the columns of 0 and 1 that encode {feature_name(main)}."
        )
    if result.recipe[main] > 0.9:
        why = "" if result.settings.pca_scale else ", because its numbers are spread so widely"
        return (
            f"The first component keeps {first} of the variance. But it is almost a copy of one "
            f"feature, {feature_name(main)}{why}."
        )
    needed = counted(result.components_for(0.9), "component")
    return (
        f"The first component is a mix of several features, and it keeps {first} of the variance. "
        f"To keep 90% of the variance, you would need {needed}."
    )


ABOUT_COMPONENTS = """
    To calculate a component, PCA multiplies each feature by a weight and adds the results. The
    squares of the weights add up to 1. A feature's share of the first component is the square
    of its weight.

    The charts use all the rows. For the accuracy, PCA is fitted again on the training rows of
    each fold, so that nothing leaks.
    """
