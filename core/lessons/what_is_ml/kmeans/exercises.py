"""Exercises and quiz questions on k-means."""

from dataclasses import replace
from itertools import count, pairwise
from random import Random

from ....course.exercise import Choose, Compute, Exercises, Explain, Goal, Judgement, Predict
from ....course.quiz import Problem, Question
from ....ml.own_points import Change, Edits
from ....wording import decimal, percent, significant, times
from .clusters import ClusterResult
from .settings import BAD_START, BLOBS, LAST_MOVE, MOONS, STRETCHED, ClusterSettings, WalkSettings
from .walk import Walk, run_walk
from .words import INERTIA, SILHOUETTE, WALK_INERTIA

_HARMLESS = ("kmeans_truth", "kmeans_all_k", "kmeans_scaled")  # they change no built-in figure


def _silhouette(result: ClusterResult) -> float:
    return result.clustering.silhouette or 0.0


def _share_agreeing(result: ClusterResult) -> float:
    return float(result.agrees.mean())


def _judge_k(result: ClusterResult) -> Judgement:
    k, best = result.clustering.k, result.sweep.best
    now = f"At k = {k}, the silhouette is {decimal(result.clustering.silhouette)}."
    if k == best.k:
        return Judgement(True, now)
    return Judgement(False, f"{now} Another k has a higher silhouette.")


def _groups_at(*places: tuple[float, float]) -> ClusterSettings:
    """An empty plane with three points around each of these places."""
    around = [(-0.5, -0.25), (0.5, -0.25), (0, 0.5)]
    points = tuple(Change(x + right, y + up) for x, y in places for right, up in around)
    text = Edits(points, empty=True, data=BLOBS).text
    return ClusterSettings(k=len(places), kmeans_all_k=True, kmeans_points=text)


def _judge_four_groups(result: ClusterResult) -> Judgement:
    best = result.sweep.best
    now = f"The silhouette is highest at k = {best.k}, where it is {decimal(best.silhouette)}."
    if best.k == 4:
        return Judgement(True, now)
    advice = "Make four small groups, with wide gaps between them."
    return Judgement(False, f"{now} {advice}")


def _inertias(walk: Walk) -> list[float]:
    return [move.inertia for move in walk.moves if move.inertia is not None]


def _judge_stuck(walk: Walk) -> Judgement:
    if not walk.finished:
        return Judgement(False, "This run has not ended yet. Press **To the end**.")
    end = f"This run ends with an inertia of {significant(_inertias(walk)[-1], 4)}"
    if walk.ends_stuck:
        return Judgement(True, f"{end}.")
    return Judgement(
        False, f"{end}, so it found the three groups. Press **New start** to try again."
    )


def _next_stuck_start(walk: Walk) -> WalkSettings:
    ends = (WalkSettings(walk_seed=n, walk_move=LAST_MOVE) for n in count(walk.settings.walk_seed))
    stuck = next(each for each in map(run_walk, ends) if each.ends_stuck)
    return replace(stuck.settings, walk_move=stuck.place)


CLUSTER_EXERCISES: Exercises[ClusterSettings, ClusterResult] = (
    Predict(
        id="kmeans-k-15",
        title="Try 15 clusters",
        setup=ClusterSettings(),
        then=ClusterSettings(k=15),
        free=_HARMLESS,
        watch=(INERTIA, SILHOUETTE),
        look_at="clusters that k-means found",
        question="These points form three groups. What happens to the inertia and the silhouette "
        "when k goes from 3 to 15?",
        hint="With more centres, is a point nearer to its own centre? And are there still clear "
        "gaps between the clusters?",
        right="Inertia and silhouette both fall.",
        wrong={
            "Inertia rises, and silhouette falls.": (
                "The silhouette did fall, but look at the inertia. It measures only how far the "
                "points are from their centres. With 15 centres, most points have one close by."
            ),
            "Inertia falls, and silhouette rises.": (
                "The inertia did fall, but look at the silhouette. It is high only when there are "
                "gaps between the clusters, and in the chart the new clusters touch each other."
            ),
            "Both stay the same.": (
                "k-means does not know that there are three groups. In the chart, it has cut them "
                "into 15 pieces, and that changes both scores."
            ),
        },
        claim=lambda before, after: (
            after.clustering.inertia < before.clustering.inertia
            and _silhouette(after) < _silhouette(before)
        ),
        explanation="k-means has cut the three real groups into 15 pieces. The points are nearer "
        "to their centres, so the inertia fell. But the pieces touch each other, so the "
        "silhouette fell too. A lower inertia does not mean better clusters.",
    ),
    Goal(
        id="kmeans-choose-k",
        title="Choose the best k",
        setup=ClusterSettings(k=9),
        free=("k", *_HARMLESS),
        question="With real data, nobody tells you the true groups. Use the two scores to set "
        "**Clusters (k)** to the value whose clusters are best separated.",
        hint="The inertia keeps falling as k grows, so it cannot choose k. Look for the highest "
        "point in the silhouette chart.",
        judge=_judge_k,
        solve=lambda result: replace(result.settings, k=result.sweep.best.k),
        explanation=lambda result: (
            f"The silhouette is highest at k = {result.clustering.k}. The inertia chart gives a "
            "hint too: it falls steeply up to that k, and only slowly after it. People call that "
            "bend the elbow."
        ),
    ),
    Compute(
        id="kmeans-agreement",
        title="Check five clusters",
        setup=ClusterSettings(k=5, kmeans_truth=True),
        free=_HARMLESS,
        question="Here k-means makes five clusters from three true groups. What percentage of "
        "the points agree with the true groups?",
        hint="While **Reveal the true groups** is on, the purple note says how many points "
        "agree. Divide that by the number of all the points.",
        answer=_share_agreeing,
        from_screen=lambda result: result.agreeing / len(result.agrees),
        share=True,
        tolerance=0.01,
        slips={
            "That is the share of points that disagree. They are the ones with a ring.": (
                lambda result: 1 - _share_agreeing(result)
            ),
            "That is how many points agree. Divide it by the number of all the points.": (
                lambda result: result.agreeing
            ),
        },
        explanation=lambda result: (
            f"{result.agreeing} of the {len(result.agrees)} points agree, which is "
            f"**{percent(_share_agreeing(result))}**. The two extra clusters cut real groups "
            "apart, and yet the inertia is lower than with three clusters."
        ),
    ),
    Explain(
        id="kmeans-lowest-inertia",
        title="Explain why inertia misleads",
        setup=ClusterSettings(kmeans_all_k=True),
        free=("k", *_HARMLESS),
        question="A friend says: “A low inertia is good, so choose the k with the lowest "
        "inertia.” What is wrong with this advice?",
        hint="What would the inertia be if each of the 500 points had a centre of its own?",
        claim=lambda result: all(
            more.inertia < fewer.inertia for fewer, more in pairwise(result.sweep.clusterings)
        ),
        explanation="One more centre always brings some points nearer to a centre, so the lowest "
        "possible inertia keeps falling as k grows. It reaches 0 when every point is its own "
        "cluster, and such clusters tell you nothing. It is the same mistake as choosing a "
        "degree by its training MSE.",
    ),
    Predict(
        id="kmeans-moons",
        title="Predict the clusters of moons",
        setup=ClusterSettings(k=2),
        then=ClusterSettings(k=2, kmeans_data=MOONS, kmeans_truth=True),
        free=_HARMLESS,
        watch=(SILHOUETTE,),
        look_at="clusters that k-means found",
        question="The Moons data has two curved groups, each shaped like the letter C. They hook "
        "into each other without touching. What does k-means do with them at k = 2?",
        hint="Look at the boundary between the two clusters in the chart. What shape does it have?",
        right="It cuts straight across both moons.",
        wrong={
            "It makes one cluster for each moon.": (
                "Your eye follows the curved gap, but k-means only asks which centre is nearer. "
                "Look at the points with a ring: they are in the other moon's cluster."
            ),
            "It puts all the points in one cluster.": (
                "Two clusters have a lower inertia than one, so k-means uses both. Look at the "
                "boundary between the two background colours."
            ),
        },
        claim=lambda _, after: all(
            set(after.clustering.labels[after.sweep.points.truth == moon]) == {0, 1}
            for moon in (0, 1)
        ),
        explanation=lambda _, after: (
            "The boundary between two clusters is always straight, so it cannot follow the gap. "
            f"Only {percent(_share_agreeing(after), 0)} of the points are in their own moon's "
            f"cluster. The silhouette is still {decimal(_silhouette(after))}, so it gives little "
            "warning."
        ),
    ),
    Explain(
        id="kmeans-stretched",
        title="Explain why long groups fail",
        setup=ClusterSettings(kmeans_data=STRETCHED, kmeans_truth=True, kmeans_all_k=True),
        free=("k", *_HARMLESS),
        question="Straight lines could separate these three long groups. Why does k-means not "
        "find them? And is the silhouette highest at the right k?",
        hint="Look at a point at one end of a group. Is it nearer to the middle of its own group, "
        "or to the next group?",
        claim=lambda result: _share_agreeing(result) < 0.7 and result.sweep.best.k > 3,
        explanation=lambda result: (
            "The ends of a long group are far from its middle, so k-means gets a lower inertia by "
            "cutting across the groups. The silhouette also prefers round clusters: it is highest "
            f"at k = {result.sweep.best.k}, not at 3. Look at a chart of your data before you "
            "trust a score."
        ),
    ),
    Goal(
        id="kmeans-four-groups",
        title="Make four the best k",
        setup=_groups_at((-5, -4), (3, 3)),
        free=("kmeans_points", "k", "kmeans_starts", *_HARMLESS),
        look_at="clusters that k-means found",
        question="We start with six points in two groups, so the silhouette is highest at k = 2. "
        "Click or tap the chart to add points, until the silhouette is highest at k = 4.",
        hint="Put three points close together in each of the two empty corners.",
        judge=_judge_four_groups,
        solve=lambda _: _groups_at((-5, -4), (3, 3), (-5, 3), (3, -4)),
        explanation="Four tight groups with wide gaps between them give the highest silhouette at "
        "k = 4. With a smaller k, two distant groups must share a cluster. With a larger k, a "
        "group is cut into pieces that lie close together.",
    ),
)

WALK_EXERCISES: Exercises[WalkSettings, Walk] = (
    Predict(
        id="kmeans-downhill",
        title="Predict the inertia",
        setup=WalkSettings(walk_move=1),
        then=WalkSettings(walk_move=11),  # the last move from this start, as the claim checks
        watch=(WALK_INERTIA,),
        look_at="Inertia after each move",
        question="k-means repeats its two moves until nothing changes. What does the [[inertia]] "
        "do from the first move to the last?",
        hint="The inertia is low when points are near their centres. Would a point ever switch "
        "to a centre that is further away?",
        right="It never rises, and it ends above zero.",
        wrong={
            "It rises whenever points are assigned.": (
                "A point switches only to a nearer centre, so assigning cannot raise the inertia. "
                "Look at the inertia chart: the line never goes up."
            ),
            "It keeps falling until it reaches zero.": (
                "Look at where the line ends in the inertia chart. To reach zero, every point "
                "would have to lie exactly on one of the three centres."
            ),
            "It rises whenever the centres move.": (
                "A centre moves to the middle of its points, where their inertia is lowest. Look "
                "at the inertia chart: the line never goes up."
            ),
        },
        claim=lambda _, after: (
            after.settings.walk_move == len(after.moves) - 1
            and all(0 < later <= earlier for earlier, later in pairwise(_inertias(after)))
        ),
        explanation=lambda _, after: (
            f"In the inertia chart, the line falls from {significant(_inertias(after)[0], 4)} to "
            f"{significant(_inertias(after)[-1], 4)}, and it never goes up. Neither move can raise "
            "the inertia. That is why k-means always comes to a stop."
        ),
    ),
    Goal(
        id="kmeans-get-stuck",
        title="Find a start that gets stuck",
        setup=WalkSettings(walk_seed=26),
        free=("walk_seed", "walk_move"),
        question="k-means does not always find the three groups. Use **New start** and **To the "
        "end** to find a random start from which it fails.",
        hint="Press **New start** until two centres begin in the group at the lower left. Then "
        "press **To the end**. You may need a few tries.",
        judge=_judge_stuck,
        solve=_next_stuck_start,
        explanation=lambda walk: (
            "Two centres share one group, and the inertia is "
            f"{times(_inertias(walk)[-1], walk.best_inertia)} as high as after a good start. The "
            "same points and the same k can give different clusters when the start is different."
        ),
    ),
    Explain(
        id="kmeans-bad-start",
        title="Explain why it stays stuck",
        setup=WalkSettings(walk_start=BAD_START, walk_move=LAST_MOVE),
        free=("walk_move", "walk_seed"),
        question="After this bad start, two centres share one group. Why does neither of them "
        "move to another group? What could you do about it?",
        hint="A centre can only move to the average position of its own points.",
        claim=lambda walk: walk.ends_stuck,
        explanation="Each centre is already in the middle of its points, and each point already "
        "belongs to its nearest centre. So neither move changes anything, although better "
        "clusters exist. The usual fix is to run k-means from several starts and keep the result "
        "with the lowest inertia.",
    ),
)


def _choose_k(chance: Random) -> Problem:
    first = chance.randint(2, 5)
    middle, largest = first + 2, first + 4
    best, other = chance.sample([first, middle], 2)
    inertia = {first: chance.randrange(700, 1000, 10), middle: chance.randrange(400, 550, 10)}
    inertia[largest] = chance.randrange(250, 350, 10)
    silhouette = {best: chance.randint(55, 65), other: chance.randint(38, 48)}
    silhouette[largest] = chance.randint(25, 35)
    runs = "\n".join(
        f"- With k = {k}, the inertia is {inertia[k]} and the silhouette is 0.{silhouette[k]}."
        for k in inertia
    )
    return Choose(
        question=f"A cinema uses k-means to find groups of similar visitors.\n\n{runs}\n\nWhich k "
        "gives the most clearly separated clusters?",
        right=f"k = {best}",
        wrong={
            f"k = {largest}": (
                "This k has the lowest inertia, but more clusters lower the inertia even when they "
                "are not real groups. Compare the silhouettes."
            ),
            f"k = {other}": (
                "The silhouette measures how clearly the clusters are separated, and higher is "
                "better. Another k has a higher silhouette than this one."
            ),
        },
        explanation=f"The silhouette is highest at k = {best}. The inertia cannot choose k, "
        "because it keeps falling as k grows.",
    )


KMEANS_QUIZ = (Question("quiz-ml-k", "Choose k", _choose_k),)
