# shellcheck shell=bash
# Builds what ./headland runs. Source it after jdk.sh.
#
# Each build goes into a folder of its own under .cache/apps, named for a checksum of its sources,
# so that a rebuild never changes the jars under a running command.

readonly cache="${root:?}/.cache"
readonly sources=("$root"/pom.xml "$root"/*/pom.xml "$root"/*/src/main "$root"/scripts)
readonly builds_kept=3

readonly java_options=(
  --add-opens=java.base/java.io=ALL-UNNAMED --enable-native-access=ALL-UNNAMED
  -Dheadland.stderr=3 -XX:-UsePerfData
  # Less inlining makes the JIT finish a quarter sooner, and the code no slower.
  -XX:FreqInlineSize=100
  # Spares picocli from loading converters that no option uses.
  '-Dpicocli.converters.excludes=java.sql.*,java.time.*' -Dpicocli.disable.closures=true
  # Standard output belongs to the command: the JVM may not complain there.
  -XX:+DisplayVMOutputToStderr -Xlog:disable
)
readonly vector_option=--add-modules=jdk.incubator.vector
# The young generation holds the scans in flight, so that they die there.
readonly memory_options=(-XX:+UseSerialGC -Xmn96m -XX:SurvivorRatio=4 -XX:MaxRAMPercentage=60)

# Sets $app if the last build is current. A deleted file shows as a change to its folder.
find_build() {
  local name built_with
  [[ -f $cache/current ]] || return 1
  { read -r name && read -r built_with; } <"$cache/current" || return 1
  app=$cache/apps/$name
  [[ $built_with == "$JAVA_HOME" && -f $app/headland.jar ]] &&
    [[ -z $(find "${sources[@]}" "$JAVA_HOME/release" -cnewer "$cache/current") ]]
}

checksum_of_sources() {
  find "${sources[@]}" "$JAVA_HOME/release" -type f -exec cksum {} + | sort | cksum | tr ' ' -
}

# A symbolic link is made atomically and can name its owner. macOS has no flock.
take_lock() {
  local owner announced=
  until ln -s "$$" "$cache/lock" 2>/dev/null; do
    owner=$(readlink "$cache/lock") || continue
    if [[ $owner == "$$" ]] || ! kill -0 "$owner" 2>/dev/null; then
      [[ $(readlink "$cache/lock") == "$owner" ]] && rm -f "$cache/lock"
    else
      [[ $announced ]] || echo "Waiting for the build in process $owner..." >&2
      announced=yes
      sleep 0.5
    fi
  done
}

# Builds one module, and those that it depends on, into $app.
compile() {
  if ! (cd "$root" &&
    ./mvnw --quiet --batch-mode -Plauncher "-Dheadland.app=$app" -pl "$1" -am package) \
    >"$cache/build.log" 2>&1 </dev/null; then
    cat "$cache/build.log" >&2
    echo "error: the build failed. Its first run needs to reach Maven Central." >&2
    exit 1
  fi
}

# Records what the commands load and compile. Without these caches they only start more slowly.
rehearse() {
  local kind=$1
  shift
  mkdir "$app/rehearsal"
  "$JAVA_HOME/bin/java" "${java_options[@]}" "${memory_options[@]}" "$@" \
    "-XX:AOTCacheOutput=$app/$kind.aot" -cp "$app/headland.jar" headland.cli.Rehearsal \
    "$kind" "$app/rehearsal" >>"$cache/build.log" 2>&1 3>&2 </dev/null || rm -f "$app/$kind.aot"
  rm -rf "$app/rehearsal"
}

remove_old_builds() {
  local name
  # shellcheck disable=SC2012 # The names are checksums.
  ls -t "$cache/apps" | tail -n "+$((builds_kept + 1))" | while read -r name; do
    rm -rf "${cache:?}/apps/$name"
  done
}

build() {
  local name
  # Dated before the sources are read, so that an edit during the build is not missed.
  : >"$cache/started"
  name=$(checksum_of_sources)
  app=$cache/apps/$name
  if [[ ! -f $app/complete ]]; then
    rm -rf "$app"
    echo "Building Headland..." >&2
    compile cli
    "$JAVA_HOME/bin/java" "$root/scripts/Modernise.java" "$app"/lib/picocli-*.jar >&2
    rehearse plain
    rehearse vector "$vector_option"
    # Sources that changed meanwhile may be in these jars, which then do not match their name.
    [[ $(checksum_of_sources) != "$name" ]] || : >"$app/complete"
  fi
  touch "$app"
  printf '%s\n' "$name" "$JAVA_HOME" >"$cache/next"
  touch -r "$cache/started" "$cache/next"
  mv "$cache/next" "$cache/current"
  remove_old_builds
}

# Runs a command while no other process builds.
locked() {
  if ! mkdir -p "$cache" 2>/dev/null || [[ ! -w $cache ]]; then
    echo "error: Headland builds itself in $cache, which cannot be written. Copy the checkout." >&2
    exit 1
  fi
  take_lock
  trap 'rm -f "$cache/lock"' EXIT
  "$@"
  rm -f "$cache/lock"
  trap - EXIT
}

build_if_stale() {
  require_jdk
  find_build || build
}

# Sets JAVA_HOME, $app to the folder of a current build, and $class_path.
require_build() {
  { find_jdk && find_build; } || locked build_if_stale
  class_path=$app/headland.jar
}

build_learning() {
  [[ ! -f $app/learning/complete ]] || return 0
  echo "Building Headland's neural networks, which first fetches PyTorch (120 MB)..." >&2
  compile learning
  : >"$app/learning/complete"
}

# Adds the neural networks to $class_path. Call it after require_build.
require_learning() {
  [[ -f $app/learning/complete ]] || locked build_learning
  class_path+=":$app/learning/*"
}
