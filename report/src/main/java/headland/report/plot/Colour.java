package headland.report.plot;

/** The colours of lines and bands, chosen to stay apart for colour-blind readers. */
public enum Colour {
  BLUE("#1769aa"),
  AMBER("#e69f00"),
  RED("#d1342b"),
  GREY("#8a939b"),
  BLACK("#17212b");

  private final String css;

  Colour(String css) {
    this.css = css;
  }

  public String css() {
    return css;
  }
}
