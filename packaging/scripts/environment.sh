# shellcheck shell=bash
# Sourced by ./run and the scripts beside this one: where the toolchain lives, and how it gets there.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cache=${SONOGRADE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/sonograde}

export SONOGRADE_PREFIX=$cache/toolchain-prefix
export SONOGRADE_CHECKS=$cache/checks-prefix
export SONOGRADE_QCUSTOMPLOT=${SONOGRADE_QCUSTOMPLOT:-$cache/qcustomplot}
# Paths relative to the clone let every clone share one compiler cache.
export CCACHE_DIR=$cache/ccache CCACHE_BASEDIR=$root

say() { printf '\n==> %s\n' "$*" >&2; }

package_manager() {
    local name
    for name in micromamba mamba conda "${MAMBA_EXE:-}" "${CONDA_EXE:-}"; do
        command -v "$name" && return
    done
    cat >&2 <<'TEXT'
Sonograde needs micromamba, mamba or conda to install its compiler and libraries, and found none.
micromamba is a single file and needs no root. To get it, follow

    https://mamba.readthedocs.io/en/latest/installation/micromamba-installation.html

then open a new terminal and run this command again.
TEXT
    return 1
}

# install_prefix FOLDER ENVIRONMENT_FILE DESCRIPTION
# The copy of the environment file is written last, so an interrupted installation starts again.
install_prefix() {
    local prefix=$1 wanted=$2 manager packages
    cmp -s "$wanted" "$prefix/sonograde.yml" && return
    manager=$(package_manager) || exit 1
    say "Installing $3 in $prefix"
    mapfile -t packages < <(sed -n '/^dependencies:/,$ s/^  - //p' "$wanted")
    rm -rf "$prefix"
    mkdir -p "$cache"
    "$manager" create --yes --prefix "$prefix" --override-channels --channel conda-forge \
        "${packages[@]}" >&2
    cp "$wanted" "$prefix/sonograde.yml"
}

install_toolchain() {
    install_prefix "$SONOGRADE_PREFIX" "$root/packaging/environment.yml" \
        "the compiler and libraries (5 GB, once)"
    export PATH=$SONOGRADE_PREFIX/bin:$PATH
    if [[ ! -f $SONOGRADE_QCUSTOMPLOT/qcustomplot.cpp ]]; then
        say "Fetching QCustomPlot"
        "$root/packaging/scripts/fetch-qcustomplot" "$SONOGRADE_QCUSTOMPLOT" >&2
    fi
}

install_checks() {
    install_prefix "$SONOGRADE_CHECKS" "$root/packaging/environment-checks.yml" \
        "the virtual screen and linters (1.3 GB, once)"
}
