"""Exercises and quiz questions on k-means."""

from dataclasses import replace
from itertools import count, pairwise
from random import Random

from ....course.beats import Beat
from ....course.exercise import Choose, Compute, Exercises, Explain, Goal, Judgement, Predict
from ....course.quiz import Problem, Question
from ....ml.own_points import Change, Edits
from ....wording import decimal, percent, significant, times
from . import words
from .clusters import ClusterResult
from .settings import BAD_START, BLOBS, LAST_MOVE, MOONS, STRETCHED, ClusterSettings, WalkSettings
from .walk import Walk, run_walk

_FOUND = (words.POINTS, words.CLUSTERS)


def _share_agreeing(result: ClusterResult) -> float:
    return float(result.agrees.mean())


def _judge_k(result: ClusterResult) -> Judgement:
    k, groups = result.clustering.k, len(result.sweep.points.group_names)
    if k == groups:
        return Judgement(True, "Each cluster is one of the groups that we made the points from.")
    if k < groups:
        fault = "separate clouds share one cluster. That is [[underfitting]]. Try a larger k."
    else:
        fault = "a cloud is cut into pieces. That is [[overfitting]]. Try a smaller k."
    return Judgement(False, f"At k = {k}, {fault}")


def _groups_at(*places: tuple[float, float]) -> ClusterSettings:
    """An empty plane with three points around each of these places."""
    around = [(-0.5, -0.25), (0.5, -0.25), (0, 0.5)]
    points = tuple(Change(x + right, y + up) for x, y in places for right, up in around)
    text = Edits(points, empty=True, data=BLOBS).text
    return ClusterSettings(k=len(places), kmeans_points=text)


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
        setup=ClusterSettings(k=2),
        then=ClusterSettings(k=15),
        shows=_FOUND,
        watch=(words.DISTANCE,),
        question="At k = 2, k-means makes too few clusters for these points. What will it do "
        "when we ask for far too many, with k = 15?",
        hint="k-means puts its centres where they are as near as possible to the points. Would "
        "it leave a centre unused?",
        right="It cuts the clouds into 15 pieces.",
        wrong={
            "It makes one cluster for each cloud.": (
                "k-means does not know how many clouds there are. You asked for 15 clusters, and "
                "it made 15."
            ),
            "It finds 15 groups with gaps between.": (
                "It made 15 clusters, but look at their boundaries. Most of them cut through a "
                "cloud, where there is no gap."
            ),
        },
        claim=lambda before, after: (
            len(set(after.clustering.labels)) == 15 and after.distance < before.distance
        ),
        explanation="The points are nearer to their centres, but the pieces are not real groups. "
        "They follow the noise in these points. That is [[overfitting]], as with degree 15.\n\n"
        "Other points from the same clouds would be cut in other places. More centres bring the "
        "points nearer, just as a higher degree brings the curve nearer to the old dots. Neither "
        "proves that the model is better.",
    ),
    Goal(
        id="kmeans-choose-k",
        title="Choose the best k",
        setup=ClusterSettings(k=9),
        shows=(*_FOUND, "k"),
        question="Like the degree of a curve, k can be too low or too high. **Set k** so that the "
        "model does not underfit or overfit.",
        hint="Ignore the colours, and count the clouds of points. Each cloud needs one centre.",
        judge=_judge_k,
        solve=lambda result: replace(result.settings, k=len(result.sweep.points.group_names)),
        explanation="At k = 3, each cloud has one centre, and the boundaries run through the gaps. "
        "That is a good balance.\n\nk-means cannot choose k for you. With real data, nobody "
        "tells you the true groups, so look at a chart before you believe the clusters.",
    ),
    Compute(
        id="kmeans-agreement",
        title="Check five clusters",
        setup=ClusterSettings(k=5, kmeans_truth=True),
        shows=(*_FOUND, words.AGREEING.label),
        question="Here k-means makes five clusters from three true groups. Only one cluster can "
        "be the right one for each group. What percentage of the points are in the right cluster?",
        hint="Divide the number of points in the right cluster by the number of all the points.",
        answer=_share_agreeing,
        from_screen=lambda result: result.agreeing / len(result.agrees),
        share=True,
        tolerance=0.01,
        slips={
            "That is the share of points in a wrong cluster. They are the ones with a ring.": (
                lambda result: 1 - _share_agreeing(result)
            ),
            "That is how many points are right. Divide it by the number of all the points.": (
                lambda result: result.agreeing
            ),
        },
        explanation=lambda result: (
            f"{result.agreeing} of the {len(result.agrees)} points are in the right cluster, which "
            f"is **{percent(_share_agreeing(result))}**. The two extra clusters cut real groups "
            "apart, which is [[overfitting]].\n\nAnd yet the inertia is lower than with three "
            "clusters."
        ),
    ),
    Explain(
        id="kmeans-lowest-inertia",
        title="Explain why inertia misleads",
        setup=ClusterSettings(kmeans_all_k=True),
        lead=(
            Beat(
                "One chart cannot show many features, so people also judge clusters by scores. The "
                "[[silhouette]] is near 1 when there are wide gaps between the clusters. **Find "
                "the k with the highest silhouette.**",
                shows=(words.SILHOUETTES, words.SILHOUETTE.label, "k"),
                sets={"k": 9},
            ),
            Beat(
                "Another score is the [[inertia]]. It adds up the squared distances from the "
                "points to their centres, so it is low when the clusters are tight.",
                shows=(words.INERTIAS, words.INERTIA.label),
                sets={"k": 3},
            ),
        ),
        shows=(words.INERTIAS,),
        question="A friend says: “A low [[inertia]] is good, so choose the k with the lowest "
        "inertia.” What is wrong with this advice?",
        hint="What would the inertia be if each of the 500 points had a centre of its own?",
        claim=lambda result: all(
            more.inertia < fewer.inertia for fewer, more in pairwise(result.sweep.clusterings)
        ),
        explanation="One more centre always brings some points nearer to a centre, so the lowest "
        "possible inertia keeps falling as k grows. Following this advice leads to "
        "[[overfitting]].\n\nThe inertia reaches 0 when every point is its own cluster, and such "
        "clusters tell you nothing. It is the same mistake as choosing a degree by its training "
        "MSE.\n\nThe chart does give a hint: it falls steeply up to k = 3, and only slowly after "
        "it. People call that bend the elbow.",
    ),
    Predict(
        id="kmeans-moons",
        title="Predict the clusters of moons",
        setup=ClusterSettings(k=1, kmeans_data=MOONS),
        then=ClusterSettings(k=2, kmeans_data=MOONS, kmeans_truth=True),
        lead=(
            Beat(
                "We made these points, so we know each one's true group. The colours now show "
                "those groups, and a point in a wrong cluster has a ring. **Move k**, and watch "
                "the rings.",
                shows=(*_FOUND, words.AGREEING.label, "k"),
                sets={"k": 3, "kmeans_data": BLOBS, "kmeans_truth": True},
            ),
        ),
        shows=_FOUND,
        watch=(words.AGREEING,),
        question="These points form two curved groups, like two thin moons. At k = 1 they share "
        "one cluster. What will k-means do with them at k = 2?",
        hint="Each point joins its nearest centre. What shape is the boundary between two "
        "clusters, then?",
        right="It cuts straight across both moons.",
        wrong={
            "It makes one cluster for each moon.": (
                "Your eye follows the curved gap, but k-means only asks which centre is nearer."
                "\n\nThe points with a ring are in the other moon's cluster."
            ),
            "It keeps all the points in one cluster.": (
                "Two centres get nearer to the points than one, so k-means uses both. Look at the "
                "boundary between the two background colours."
            ),
        },
        claim=lambda _, after: all(
            set(after.clustering.labels[after.sweep.points.truth == moon]) == {0, 1}
            for moon in (0, 1)
        ),
        explanation=lambda _, after: (
            "The boundary between two clusters is always straight, so it cannot follow the gap. "
            "Even with the right k, k-means is too simple for some shapes.\n\nOnly "
            f"{percent(_share_agreeing(after), 0)} of the points are in their own moon's cluster. "
            "Other methods of clustering can follow curved groups."
        ),
    ),
    Explain(
        id="kmeans-stretched",
        title="Explain why long groups fail",
        setup=ClusterSettings(kmeans_data=STRETCHED, kmeans_truth=True),
        shows=_FOUND,
        question="The colours show three long groups, and straight lines could separate them. Why "
        "does k-means not find them, even at k = 3?",
        hint="Look at a point at one end of a group. Is it nearer to the middle of its own group, "
        "or to the next group?",
        claim=lambda result: _share_agreeing(result) < 0.7 and result.sweep.best.k > 3,
        explanation=lambda result: (
            "The ends of a long group are far from its middle, so k-means gets a lower inertia by "
            "cutting across the groups.\n\nThe silhouette also prefers round clusters: it is "
            f"highest at k = {result.sweep.best.k}, not at 3. Look at a chart of your data before "
            "you trust a score."
        ),
    ),
    Goal(
        id="kmeans-four-groups",
        title="Make four the best k",
        setup=_groups_at((-5, -4), (3, 3)),
        shows=(*_FOUND, "kmeans_points", "k", words.BEST_K.label),
        question="With six points in two groups, the [[silhouette]] is highest at k = 2. **Click "
        "or tap the chart to add points**, until the silhouette is highest at k = 4.",
        hint="Put three points close together in each of the two empty corners.",
        judge=_judge_four_groups,
        solve=lambda _: _groups_at((-5, -4), (3, 3), (-5, 3), (3, -4)),
        explanation="Four tight groups with wide gaps between them give the highest silhouette at "
        "k = 4.\n\nWith a smaller k, two distant groups must share a cluster, which is "
        "underfitting. With a larger k, a group is cut into pieces, which is overfitting.",
    ),
)

WALK_EXERCISES: Exercises[WalkSettings, Walk] = (
    Predict(
        id="kmeans-downhill",
        title="Predict the inertia",
        setup=WalkSettings(walk_move=1),
        then=WalkSettings(walk_move=11),  # the last move from this start, as the claim checks
        watch=(words.WALK_INERTIA,),
        shows=(words.DESCENT,),
        question="The dot shows the [[inertia]] after the first move. k-means repeats its two "
        "moves until nothing changes. What does the inertia do on the way?",
        hint="The inertia is low when points are near their centres. Would a point ever switch "
        "to a centre that is further away?",
        right="It never rises, and it ends above zero.",
        wrong={
            "It rises when points are assigned.": (
                "A point switches only to a nearer centre, so assigning cannot raise the inertia."
            ),
            "It keeps falling until it reaches zero.": (
                "To reach zero, every point would have to lie exactly on one of the three centres."
            ),
            "It rises when the centres move.": (
                "A centre moves to the middle of its points, where their inertia is lowest."
            ),
        },
        claim=lambda _, after: (
            after.settings.walk_move == len(after.moves) - 1
            and all(0 < later <= earlier for earlier, later in pairwise(_inertias(after)))
        ),
        explanation=lambda _, after: (
            f"The inertia falls from {significant(_inertias(after)[0], 4)} to "
            f"{significant(_inertias(after)[-1], 4)}, and neither move can raise it.\n\nSo k-means "
            "never returns to clusters that it has left. That is why it always comes to a stop."
        ),
    ),
    Goal(
        id="kmeans-get-stuck",
        title="Find a start that gets stuck",
        setup=WalkSettings(walk_seed=26),
        shows=(words.WALK, "walk_seed", "walk_move"),
        question="k-means does not always find the three groups. Use **New start** and **To the "
        "end** to find a random start from which it fails.",
        hint="Press **New start** until two centres begin in the group at the lower left. Then "
        "press **To the end**. You may need a few tries.",
        judge=_judge_stuck,
        solve=_next_stuck_start,
        explanation=lambda walk: (
            "Two centres share one group, and the inertia is "
            f"{times(_inertias(walk)[-1], walk.best_inertia)} as high as after a good start."
            "\n\nThe same points and the same k can give different clusters from a different start."
        ),
    ),
    Explain(
        id="kmeans-bad-start",
        title="Explain why it stays stuck",
        setup=WalkSettings(walk_start=BAD_START, walk_move=LAST_MOVE),
        shows=(words.WALK,),
        question="After this bad start, two centres share one group. Why does neither of them "
        "move to another group? What could you do about it?",
        hint="A centre can only move to the average position of its own points.",
        claim=lambda walk: walk.ends_stuck,
        explanation="Each centre is already in the middle of its points, and each point already "
        "belongs to its nearest centre. So neither move changes anything.\n\nBetter clusters "
        "exist, but these moves cannot reach them. The usual fix is to run k-means from several "
        "starts and keep the result with the lowest inertia.",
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
    runs = "\n".join(f"{k} | {inertia[k]} | 0.{silhouette[k]}" for k in inertia)
    return Choose(
        facts="A cinema uses k-means to find groups of similar visitors.\n\n"
        f"k | Inertia | Silhouette\n--- | ---: | ---:\n{runs}",
        question="Which k gives the most clearly separated clusters?",
        right=f"k = {best}",
        wrong={
            f"k = {largest}": (
                "This k has the lowest inertia, but more clusters lower the inertia even when they "
                "are not real groups.\n\nCompare the silhouettes."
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
