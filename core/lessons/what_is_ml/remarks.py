"""What to notice in each experiment of "What is ML?". The texts are Markdown."""

from ...first_models import SPECIES, LearningSettings, Sorter
from ...kmeans.clusters import ClusterResult
from ...kmeans.settings import BLOBS, MOONS, STRETCHED
from ...kmeans.walk import Walk
from ...overfitting.folds import FoldResult
from ...overfitting.polynomials import AS_GOOD, FitResult
from ...overfitting.refits import RefitResult
from ...overfitting.settings import FOLDS
from ...wording import counted, decimal, significant, times


def on_learning(sorter: Sorter, settings: LearningSettings) -> str:
    species = SPECIES[sorter.predict(settings)]
    answer = f"The star is in the {species} region, so the model's [[prediction]] is **{species}**."
    if not sorter.has_seen_the_like_of(settings):
        return (
            f"{answer} But no example is anywhere near the star. A model always gives an answer, "
            "even when it has never seen a similar penguin."
        )
    if settings.learn_examples <= 3:
        return (
            f"{answer} With only {len(sorter.penguins)} examples, the regions depend on luck. "
            "Press **Other penguins** and watch them change."
        )
    return (
        f"{answer} Nobody drew the regions by hand. The computer learned them from "
        f"{len(sorter.penguins)} examples."
    )


def on_turn(result: FoldResult) -> str:
    """The MSE of the hidden fold, worked out step by step."""
    fold = result.turn
    errors = [significant(abs(miss)) for miss in fold.misses]  # from left to right, as drawn
    squares = " + ".join(f"{error}²" for error in errors)
    return (
        "Each orange line below is an **error**: how far the model misses a hidden point. The "
        f"[[mean squared error|mse]] (MSE) is the average of the squared errors:  \n({squares}) ÷ "
        f"{len(errors)} ≈ **{significant(fold.mse)}**"
    )


def on_all_folds(result: FoldResult) -> str:
    folds = len(result.turns)
    return (
        "A lower MSE is better, but one fold can be lucky. So [[cross-validation]] hides every "
        f"fold once. Each bar below is one fold's MSE, and the average of all {folds} is "
        f"**{significant(result.cross_validated_mse)}**."
    )


def on_fit(result: FitResult) -> str:
    wanted, highest = result.settings.degree, result.fit.degree
    remark = _verdict_on(result)
    if not (result.sweep.sample.simulated or result.sweep.sample.plane):
        remark += f" The cross-validated MSE is lowest at degree {result.sweep.best.degree}."
    if wanted == highest:
        return remark
    if result.sweep.sample.plane:
        return (
            f"**This is degree {highest}.** To train and test degree {wanted}, add more points at "
            "different places from left to right."
        )
    return (
        f"This is degree {highest}. The feature has too few clearly different values to fit "
        f"degree {wanted}.\n\n{remark}"
    )


def _verdict_on(result: FitResult) -> str:
    fit, best, size = result.fit, result.sweep.best, len(result.sweep.sample.x)
    if fit.cross_validated_mse == 0:
        return "**An exact fit.** The points lie on a curve of this degree, with no noise at all."
    if size < FOLDS:
        return (
            f"**Too few points to judge.** Each of your {size} points is hidden in turn, but with "
            "so few, the errors depend a lot on luck."
        )
    if against_the_truth := _misled_by_luck(result):
        return against_the_truth
    is_own = not result.sweep.sample.simulated  # its pattern may be one that no degree can follow
    if result.verdict == "overfit" and is_own and AS_GOOD * fit.training_mse > best.training_mse:
        return _VERDICTS["no gain"]
    if result.verdict == "overfit":
        is_close = size <= 100 and fit.cross_validated_mse < 1.5 * best.cross_validated_mse
        return (
            "**[[Overfitting]].** The curve bends to follow the noise in its training points. A "
            "lower degree predicts hidden points better."
        ) + (" The difference is small, so it could be luck." if is_close else "")
    if AS_GOOD * best.cross_validated_mse >= result.sweep.guessing_mse:
        return (
            "**Little to find.** No degree predicts hidden points much better than always "
            "guessing the average of the target."
        )
    if result.verdict == "balanced" and is_own:
        return _VERDICTS["as good"]
    return _VERDICTS[result.verdict]


def _misled_by_luck(result: FitResult) -> str:
    """The true curve needs about degree 4. An unlucky sample of it can suggest something else."""
    sample, degree = result.sweep.sample, result.fit.degree
    if not sample.simulated:
        return ""
    if result.verdict == "overfit" and degree <= 4:
        changes = ", or the result of your changes" if sample.plane else ""
        return (
            "**Hard to say.** A lower degree predicts hidden points better, but with these points "
            f"the difference could be luck{changes}."
        )
    if sample.plane:  # the learner's points may follow another pattern
        return ""
    if result.verdict == "underfit" and degree > 4:
        return _VERDICTS["unclear"]
    if result.verdict == "balanced" and degree == 1:
        return (
            "**Hard to say.** No curve predicts these hidden points much better than the straight "
            "line. But the true curve bends, so this is luck. Try a larger sample."
        )
    return ""


_VERDICTS = {
    "underfit": "**[[Underfitting]].** The model is too simple to follow the whole pattern. A "
    "higher degree makes both errors smaller.",
    "unclear": "**Hard to say.** A higher degree predicts hidden points better, but with these "
    "points the difference could be luck.",
    "beaten": "**Not the best choice.** Both a lower degree and a higher degree predict hidden "
    "points better than this one.",
    "balanced": "**A good balance.** The model is neither too simple nor too flexible for these "
    "points.",
    "as good": "**As good as any degree.** No other degree predicts hidden points much better than "
    "this one.",
    "no gain": "**No gain.** This degree fits the training points hardly better than a lower "
    "degree does, and it predicts hidden points worse.",
}


def on_refits(result: RefitResult) -> str:
    line, middle, flexible = result.families
    if not result.settings.fit_refits:
        return (
            "One set of points cannot show how much a curve depends on luck. Raise **Refits** to "
            "train each model again on new points."
        )
    bias = (
        f"The straight lines all miss the true curve in a similar way, by {decimal(line.gap, 2)} "
        "on average. An error that comes back with every sample is called **bias**."
    )
    if flexible.wobble > 3 * middle.wobble:
        return (
            f"{bias}\n\nThe curves of degree {flexible.fit.degree} differ from each other much "
            "more than those of degree 4. A model that changes a lot from sample to sample is "
            "called a **high-variance** model. A larger sample makes it change less."
        )
    return (
        f"{bias}\n\nA model that changes a lot from sample to sample is called a **high-variance** "
        f"model. But here the curves of degree {flexible.fit.degree} are spread only "
        f"{times(flexible.wobble, middle.wobble)} as widely as those of degree 4."
    )


def on_clusters(result: ClusterResult) -> str:
    clustering, wanted = result.clustering, result.settings.k
    remark = _against_the_truth(result) if result.revealed else _without_the_truth(result)
    if clustering.k < wanted and result.sweep.points.plane:
        return (
            f"**This is k = {clustering.k}.** To make and score {wanted} clusters, add more points "
            "at different places."
        )
    if clustering.k < wanted:
        return (
            f"This is k = {clustering.k}. The table has too few clearly different rows for "
            f"{wanted} clusters.\n\n{remark}"
        )
    if wanted > 1 and clustering.inertia > result.sweep.at(wanted - 1).inertia:
        return (
            f"{remark}\n\nThe inertia is higher than at k = {wanted - 1}. That is bad luck with "
            "the centres' starting places: the lowest possible inertia never rises with k."
        )
    return remark


def _without_the_truth(result: ClusterResult) -> str:
    k = result.clustering.k
    if k == 1:
        return (
            "All the points are in one cluster. The silhouette is undefined, because there is no "
            "other cluster to compare it with."
        )
    made = f"You asked for {k} clusters, so k-means made {k}."
    if result.sweep.points.truth is None:
        return f"{made} That does not prove that the data has {k} real groups."
    return f"{made} Turn on **Reveal the true groups** to see whether they are real."


def _against_the_truth(result: ClusterResult) -> str:
    points, k = result.sweep.points, result.clustering.k
    total, groups = len(points.plotted), len(points.group_names)
    tally = f"**{result.agreeing:,} of {total:,}** points agree with the true groups."
    if others := total - result.agreeing:
        tally += " The other one has a ring." if others == 1 else " The others have a ring."
    if k < groups:
        return (
            f"{tally} With {counted(k, 'cluster')} for {groups} groups, some groups must share a "
            "cluster."
        )
    if k > groups:
        return f"{tally} With {k} clusters for {counted(groups, 'group')}, a group must be split."
    return f"{tally} {_WITH_THE_RIGHT_K.get(result.settings.kmeans_data, _UNSEEN)}"


def on_pairing(result: ClusterResult) -> str:
    return (
        "k-means numbers its clusters in no particular order. So we pair each cluster with a "
        "different true group, in the way that makes the most points agree. A point agrees when "
        "its cluster is paired with its true group. If a cluster is left without a partner, none "
        "of its points agree.\n\n"
        "Another measure, the **adjusted Rand index**, needs no pairing. It checks whether points "
        "from the same group were put in the same cluster. A perfect match scores 1, and random "
        f"clusters score about 0. Here it is **{decimal(result.adjusted_rand_index)}**."
    )


_UNSEEN = "k-means never saw those groups."
_WITH_THE_RIGHT_K = {
    BLOBS: "k-means found the groups almost perfectly, although it never saw them.",
    STRETCHED: "The number of clusters is right, but k-means still fails. Its clusters cut "
    "across the long groups.",
    MOONS: "The number of clusters is right, but k-means still fails. No straight boundary can "
    "separate the two moons.",
}


def on_move(walk: Walk) -> str:
    move = walk.move
    if move.kind == "start":
        return "The three centres are at their starting places. No point belongs to a centre yet."
    if move.kind == "update":
        empty = move.labels is not None and len(set(move.labels)) < len(move.centres)
        return "**Update.** Each centre moved to the middle of its points" + (
            ", except that a centre with no points stayed where it was."
            if empty
            else ". Some points may now be nearer to another centre."
        )
    if walk.place == 1:
        return "**Assign.** Every point joined its nearest centre and took that cluster's colour."
    if not walk.finished:
        return f"**Assign.** {counted(move.switched, 'point')} switched to a nearer centre."
    if walk.ends_stuck:
        return (
            "**Stuck.** No point switched, so k-means stops. But it has not found the three "
            f"groups, and its inertia is {times(move.inertia or 0, walk.best_inertia)} as high as "
            "after a good start."
        )
    return "**Finished.** No point switched, so k-means stops. Each group has its own centre."
