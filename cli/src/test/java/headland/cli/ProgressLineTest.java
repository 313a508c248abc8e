package headland.cli;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class ProgressLineTest {
  @Test
  void timeLeftFollowsThePaceSoFar() {
    assertThat(ProgressLine.text("Mapping", 0.25, 30))
        .isEqualTo("Mapping [######------------------]  25%  1:30 left");
  }
}
