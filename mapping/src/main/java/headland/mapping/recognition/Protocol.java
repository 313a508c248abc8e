package headland.mapping.recognition;

import headland.core.geometry.Pose;
import headland.core.geometry.Rotation;
import headland.core.geometry.Vec3;
import headland.core.places.Keyframe;
import headland.core.places.Place;
import headland.core.places.Recogniser;
import headland.core.places.RowLabels;
import headland.mapping.evaluation.Statistics;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** HortiMulti's test of place recognition. It holds the truth, and shows recognisers none of it. */
public final class Protocol {
  /** So many keyframes at the start of a recording are no queries against itself. */
  public static final int WARM_UP = 100;

  /** So many keyframes just before a query are hidden from it. */
  public static final int GAP = 50;

  public static final int MAX_K = 25;
  public static final List<Integer> METRES = List.of(5, 10, 25);
  public static final int MAIN_METRES = 10;

  /** Two drives often start alike, and their odometry would then give the answer away. */
  private static final Pose ELSEWHERE =
      new Pose(Rotation.exp(Vec3.Z.times(2.2)), new Vec3(-310, 170, 12));

  private final List<Keyframe> database;
  private final List<Place> queryPlaces;
  private final List<Keyframe> keyframes;
  private final List<Query> queries;
  private final boolean hasRows;

  /** A keyframe, its number, and the part of the database that it may be matched with. */
  private record Query(int number, Keyframe keyframe, List<Keyframe> visible) {
    Stream<Keyframe> matches(Criterion criterion) {
      return visible.stream().filter(other -> criterion.accepts(keyframe, other));
    }

    boolean hasMatch(Criterion criterion) {
      return matches(criterion).findAny().isPresent();
    }

    boolean isReversed(Criterion criterion) {
      return matches(criterion)
          .allMatch(
              other -> keyframe.truth().stepTo(other.truth()).rotation().angle() > Math.PI / 2);
    }
  }

  private record Answer(Query query, int[] found) {
    int rank(Criterion criterion) {
      return 1
          + IntStream.range(0, found.length)
              .filter(i -> criterion.accepts(query.keyframe, query.visible.get(found[i])))
              .findFirst()
              .orElse(-1);
    }
  }

  private Protocol(
      List<Keyframe> database, List<Keyframe> keyframes, Stream<Query> queries, boolean hasRows) {
    this.database = database;
    this.keyframes = keyframes;
    this.queries = queries.toList();
    this.hasRows = hasRows;
    queryPlaces = keyframes.stream().map(Keyframe::place).toList();
  }

  /** One recording against its own past. */
  public static Protocol within(List<Keyframe> keyframes, boolean hasRows) {
    List<Keyframe> all = List.copyOf(keyframes);
    Stream<Query> queries =
        IntStream.range(WARM_UP, all.size())
            .mapToObj(i -> new Query(i, all.get(i), all.subList(0, i - GAP)));
    return new Protocol(all, all, queries, hasRows);
  }

  /** Every keyframe of one recording against all of another. Their truths are in one frame. */
  public static Protocol across(
      List<Keyframe> database, List<Keyframe> keyframes, boolean hasRows) {
    List<Keyframe> all = List.copyOf(database);
    List<Keyframe> moved = keyframes.stream().map(Protocol::elsewhere).toList();
    Stream<Query> queries =
        IntStream.range(0, moved.size()).mapToObj(i -> new Query(i, moved.get(i), all));
    return new Protocol(all, moved, queries, hasRows);
  }

  /** Each distance in any row, and then in the same row if rows are labelled. */
  public List<Criterion> criteria() {
    return (hasRows ? Stream.of(false, true) : Stream.of(false))
        .flatMap(sameRow -> METRES.stream().map(metres -> new Criterion(metres, sameRow)))
        .toList();
  }

  public Criterion mainCriterion() {
    return new Criterion(MAIN_METRES, hasRows);
  }

  public Revisits revisits() {
    double[] nearest =
        queries.stream()
            .flatMapToDouble(query ->
                query
                    .matches(mainCriterion())
                    .mapToDouble(query.keyframe::distanceTo)
                    .min()
                    .stream())
            .toArray();
    long rows =
        keyframes.stream()
            .map(Keyframe::row)
            .filter(row -> row != RowLabels.OUTSIDE)
            .distinct()
            .count();
    return new Revisits(keyframes.size(), (int) rows, queries.size(), Statistics.of(nearest));
  }

  /**
   * Asks a recogniser that remembers nothing yet about each query with a match, once and in order.
   */
  public Score score(Recogniser recogniser, DoubleConsumer progress) {
    List<Answer> answers = ask(recogniser, progress);
    Map<Criterion, Recall> recalls = new HashMap<>();
    criteria().forEach(criterion -> recalls.put(criterion, recall(answers, criterion, _ -> true)));
    Criterion main = mainCriterion();
    return new Score(
        recogniser.name(),
        recogniser.scans(),
        recalls,
        recall(answers, main, query -> !query.isReversed(main)),
        recall(answers, main, query -> query.isReversed(main)));
  }

  private List<Answer> ask(Recogniser recogniser, DoubleConsumer progress) {
    Criterion loosest = new Criterion(METRES.getLast(), false);
    List<Query> asked = queries.stream().filter(query -> query.hasMatch(loosest)).toList();
    List<Answer> answers = new ArrayList<>();
    int remembered = 0;
    for (Query query : asked) {
      while (remembered < query.visible.size()) {
        recogniser.remember(database.get(remembered++).place());
      }
      int end = query.number + 1;
      List<Place> trail =
          List.copyOf(queryPlaces.subList(Math.max(0, end - recogniser.scans()), end));
      answers.add(new Answer(query, recogniser.recall(trail, MAX_K)));
      progress.accept((double) answers.size() / asked.size());
    }
    return answers;
  }

  private static Recall recall(List<Answer> answers, Criterion criterion, Predicate<Query> counts) {
    return new Recall(
        answers.stream()
            .filter(answer -> answer.query.hasMatch(criterion) && counts.test(answer.query))
            .map(answer -> answer.rank(criterion))
            .toList());
  }

  private static Keyframe elsewhere(Keyframe keyframe) {
    return new Keyframe(keyframe.place().in(ELSEWHERE), keyframe.truth(), keyframe.row());
  }
}
