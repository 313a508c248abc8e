# shellcheck shell=bash
# Finds the JDK for ./headland and ./verify. Source it with $root set to the checkout.

readonly java_release=25
readonly own_jdk="${root:?}/.cache/jdk"

# Reads the release file, because starting each candidate would take longer than most commands.
is_wanted_jdk() {
  local line
  [[ -x $1/bin/javac && -r $1/release ]] || return 1
  while read -r line; do
    [[ $line == JAVA_VERSION=\""$java_release"[.\"-]* ]] && return 0
  done <"$1/release"
  return 1
}

# Sets JAVA_HOME to an installed JDK, or fails.
find_jdk() {
  local home
  for home in "${JAVA_HOME:-}" "$own_jdk/lib/jvm" "${CONDA_PREFIX:-}/lib/jvm" \
    /usr/lib/jvm/* /usr/lib64/jvm/* /usr/java/* /opt/*jdk* /opt/java/* \
    {,"${HOME:-}"}/Library/Java/JavaVirtualMachines/*/Contents/Home \
    {/opt/homebrew,/usr/local}/opt/openjdk*/libexec/openjdk.jdk/Contents/Home \
    "${HOME:-}"/{.sdkman/candidates/java,.jdks,.asdf/installs/java,.local/share/mise/installs/java}/*; do
    is_wanted_jdk "$home" && export JAVA_HOME=$home && return 0
  done
  home=$(java -XshowSettings:properties -version 2>&1 | sed -n 's/^ *java.home = //p') || true
  is_wanted_jdk "$home" && export JAVA_HOME=$home
}

install_command() {
  if [[ $OSTYPE == darwin* ]]; then
    echo "brew install --cask temurin@$java_release"
  elif command -v dnf >/dev/null; then
    echo "sudo dnf install java-$java_release-openjdk-devel"
  elif apt-cache show "openjdk-$java_release-jdk-headless" &>/dev/null; then
    echo "sudo apt-get install openjdk-$java_release-jdk-headless"
  else
    echo "conda create --yes --prefix '$own_jdk' --channel conda-forge openjdk=$java_release"
  fi
}

# Sets JAVA_HOME, installing a JDK inside the checkout if there is none and micromamba is present.
require_jdk() {
  find_jdk && return 0
  if command -v micromamba >/dev/null; then
    echo "Installing JDK $java_release into $own_jdk" >&2
    micromamba create --yes --quiet --prefix "$own_jdk" --channel conda-forge \
      "openjdk=$java_release" >&2 </dev/null && find_jdk && return 0
  fi
  echo "error: Headland needs JDK $java_release. Set JAVA_HOME to one, or install it with:" >&2
  echo "  $(install_command)" >&2
  exit 1
}

# In the C locale, Java cannot open a path with accents.
use_utf8() {
  [[ ! ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} =~ ^(C|POSIX)$ ]] || export LC_ALL=C.UTF-8
}
