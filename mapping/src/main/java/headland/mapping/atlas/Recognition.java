package headland.mapping.atlas;

import java.util.List;
import java.util.Optional;

/**
 * The places where some views may have been taken.
 *
 * @param candidates all different, the likeliest first
 */
public record Recognition(List<Candidate> candidates) {
  private static final double CLEAR_LEAD = 1;

  /** Without detail that agrees, the prints must be twice as alike. */
  private static final double PLAIN_LEAD = 1.7;

  /** The candidate that is credible and clearly ahead of every other, if there is one. */
  public Optional<Candidate> winner() {
    return best().filter(best -> lead() > (best.isConfirmed() ? CLEAR_LEAD : PLAIN_LEAD));
  }

  /** Whether a credible candidate has a rival that is about as likely. */
  public boolean isAmbiguous() {
    return best().isPresent() && winner().isEmpty();
  }

  /** The first candidate, if it is credible. */
  public Optional<Candidate> best() {
    return candidates.stream().findFirst().filter(Candidate::isCredible);
  }

  /** Of the first candidate's score over the second's. */
  public double lead() {
    return candidates.size() < 2
        ? Double.POSITIVE_INFINITY
        : candidates.get(0).score() - candidates.get(1).score();
  }
}
