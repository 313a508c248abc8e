package headland.mapping.motion;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import headland.core.geometry.Vec3;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class SignalLogTest {
  private final SignalLog log = SignalLog.keepingRecent();

  @BeforeEach
  void addTriangle() {
    add(100, 0);
    add(200, 10);
    add(500, 4);
  }

  @Test
  void meanIsTheAreaUnderTheLines() {
    double area = 50 * 7.5 + 150 * 8.5;
    assertThat(log.mean(150, 350).linear().x()).isCloseTo(area / 200, within(1e-12));
    assertThat(log.mean(350, 150)).isEqualTo(log.mean(150, 350));
  }

  @Test
  void endsAreHeld() {
    double area = 100 * 5 + 300 * 7 + 100 * 4;
    assertThat(log.mean(0, 600).linear().x()).isCloseTo(area / 600, within(1e-12));
  }

  @Test
  void gapsInsideOrAtEitherEndAreNotCovered() {
    assertThat(log.covers(50, 200, 100)).isTrue();
    assertThat(log.covers(150, 250, 100)).isFalse();
    assertThat(log.covers(-50, 150, 100)).isFalse();
    assertThat(log.covers(500, 700, 100)).isFalse();
  }

  @Test
  void lateAndBrokenReadingsAreRefused() {
    assertThat(add(400, 1)).isFalse();
    assertThat(add(600, Double.NaN)).isFalse();
    assertThat(log.latest()).isEqualTo(500);
  }

  private boolean add(long time, double value) {
    return log.add(new SignalLog.Reading(time, Vec3.ZERO, Vec3.X.times(value)));
  }
}
