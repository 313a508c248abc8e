package headland.cli;

import static org.assertj.core.api.Assertions.assertThat;

import headland.core.InputException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.concurrent.CompletionException;
import org.junit.jupiter.api.Test;

class HeadlandTest {
  private final StringWriter err = new StringWriter();

  @Test
  void printsTheVersionOfTheBuild() {
    assertThat(Invocation.of("--version").out()).matches("headland \\d+\\.\\d+\\.\\d+\\S*\\R");
  }

  @Test
  void helpListsEveryCommandAndDebugWorksAfterAny() {
    assertThat(Invocation.of("--help").out()).contains("demo", "map", "eval", "simulate");
    assertThat(Invocation.of("help", "eval").out()).contains("--align", "Example:");
    assertThat(Invocation.of("eval", "absent.tum", "absent.tum", "--debug").err())
        .contains("at headland.", "error: absent.tum does not exist");
  }

  @Test
  void badUsageIsTwoLinesOnStandardErrorAndStatusTwo() {
    Invocation result = Invocation.of("--no-such-option");

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.out()).isEmpty();
    assertThat(result.err()).contains("--no-such-option").hasLineCount(2);
  }

  @Test
  void badInputFoundOnAnotherThreadIsStillBadInput() {
    Throwable problem = new CompletionException(new InputException("a.bag is empty."));

    assertThat(Failures.report(problem, false, new PrintWriter(err))).isEqualTo(2);
    assertThat(err.toString()).isEqualToIgnoringNewLines("error: a.bag is empty.");
  }

  @Test
  void onlyDebugShowsAStackTrace() {
    Throwable problem = new IllegalStateException("broken");

    assertThat(Failures.report(problem, false, new PrintWriter(err))).isEqualTo(1);
    assertThat(err.toString()).contains("broken", "--debug").hasLineCount(2);
    Failures.report(problem, true, new PrintWriter(err));
    assertThat(err.toString()).contains("at headland.cli.HeadlandTest");
  }
}
