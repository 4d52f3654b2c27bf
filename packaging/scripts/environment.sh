# shellcheck shell=bash
# Sourced by ./run and the scripts beside this one: where the toolchain lives, and how it gets there.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
cache=${SONOGRADE_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/sonograde}

# SONOGRADE_CUDA=1 or 0 overrules what the driver says.
if [[ -z ${SONOGRADE_CUDA:-} ]]; then
    SONOGRADE_CUDA=0
    [[ $(nvidia-smi --list-gpus 2>/dev/null) != GPU* ]] || SONOGRADE_CUDA=1
fi
export SONOGRADE_PREFIX=$cache/toolchain-prefix
if [[ $SONOGRADE_CUDA != 0 ]]; then
    SONOGRADE_PREFIX=$cache/toolchain-cuda-prefix
    # The solver wants to see a driver, which a cluster's login node does not have.
    command -v nvidia-smi >/dev/null || export CONDA_OVERRIDE_CUDA=${CONDA_OVERRIDE_CUDA:-12.9}
fi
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

# install_prefix FOLDER ENVIRONMENT_TEXT DESCRIPTION
# The copy of the environment is written last, so an interrupted installation starts again.
install_prefix() {
    local prefix=$1 wanted=$2 manager packages
    cmp -s - "$prefix/sonograde.yml" <<<"$wanted" && return
    manager=$(package_manager) || exit 1
    say "Installing $3 in $prefix"
    mapfile -t packages < <(sed -n '/^dependencies:/,$ s/^  - //p' <<<"$wanted")
    rm -rf "$prefix"
    mkdir -p "$cache"
    "$manager" create --yes --prefix "$prefix" --override-channels --channel conda-forge \
        "${packages[@]}" >&2
    cat >"$prefix/sonograde.yml" <<<"$wanted"
}

# environment_for_device FILE
environment_for_device() {
    if [[ $SONOGRADE_CUDA == 0 ]]; then cat "$1"; else sed 's/=cpu_mkl\*/=cuda12*_mkl*/' "$1"; fi
}

install_toolchain() {
    local size="5 GB, once"
    [[ $SONOGRADE_CUDA == 0 ]] || size="12 GB with CUDA, once; SONOGRADE_CUDA=0 does without"
    install_prefix "$SONOGRADE_PREFIX" "$(environment_for_device "$root/packaging/environment.yml")" \
        "the compiler and libraries ($size)"
    export PATH=$SONOGRADE_PREFIX/bin:$PATH
    if [[ ! -f $SONOGRADE_QCUSTOMPLOT/qcustomplot.cpp ]]; then
        say "Fetching QCustomPlot"
        "$root/packaging/scripts/fetch-qcustomplot" "$SONOGRADE_QCUSTOMPLOT" >&2
    fi
}

install_checks() {
    install_prefix "$SONOGRADE_CHECKS" "$(<"$root/packaging/environment-checks.yml")" \
        "the virtual screen and linters (1.3 GB, once)"
}
