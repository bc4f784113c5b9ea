# What a build needs, and how to get it. ./dev reads this file, after setting $root.
# shellcheck shell=bash disable=SC2034,SC2154

build_packages=(
    g++ cmake ninja-build libfmt-dev libhwy-dev libhwloc-dev
    qt6-base-dev qt6-charts-dev qt6-svg-dev libqt6opengl6-dev qt6-qpa-plugins libgl-dev fonts-dejavu-core
    qt6-tools-dev qt6-l10n-tools
    ocl-icd-opencl-dev libclblast-dev libopenblas-dev
)
test_packages=(libgtest-dev libgmock-dev xvfb xauth libgl1-mesa-dri pocl-opencl-icd)

as_root() {
    if [ "$(id -u)" -eq 0 ]; then "$@"; else sudo "$@"; fi
}

install_packages() {
    if ! command -v apt-get > /dev/null; then
        echo "This is not Debian or Ubuntu, so nothing is installed. The build needs their: $*"
        return
    fi
    local present missing=()
    # A package may be there under another's name: Ubuntu has Qt's OpenGL headers in qt6-base-dev.
    present=$(dpkg-query --show --showformat='${db:Status-Status} ${Package} ${Provides} \n' | grep '^installed' | tr , ' ')
    for package in "$@"; do
        [[ $present == *" $package "* ]] || missing+=("$package")
    done
    if [ ${#missing[@]} -gt 0 ]; then
        echo "Installing: ${missing[*]}"
        as_root apt-get update --quiet=2
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install --yes --quiet=2 --no-install-recommends "${missing[@]}"
    fi
} >&2

install_build_packages() {
    install_packages "${build_packages[@]}" "$@"
    command -v apt-cache > /dev/null || return 0
    # The window's icons need Qt's SVG plugins, which have a package of their own from Debian 13 on.
    # shellcheck disable=SC2046  # No word where there is no such package.
    install_packages $(apt-cache pkgnames qt6-svg-plugins)
}

# A compiler takes up to 2 GB, and a home PC may have many cores and little memory.
build_jobs() {
    if [ -n "${CMAKE_BUILD_PARALLEL_LEVEL:-}" ]; then
        echo "$CMAKE_BUILD_PARALLEL_LEVEL"
        return
    fi
    awk -v cores="$(nproc)" '/^MemTotal/ { jobs = int($2 / 2e6); print (jobs < 1 ? 1 : jobs < cores ? jobs : cores) }' /proc/meminfo
}

# Puts CUDA 12.9, the last that compiles for GTX 750 to GTX 10, in .toolkit/ and on PATH. Fails without a conda client.
use_conda_toolkit() {
    local toolkit=$root/.toolkit client
    local options=(--yes --quiet --prefix "$toolkit" --override-channels --channel conda-forge)
    if ! compgen -G "$toolkit/conda-meta/libcublas-dev-*" > /dev/null; then
        client=$(command -v micromamba mamba conda | head -n 1) || true
        [ -n "$client" ] || return 1
        echo "Installing CUDA 12.9 in $toolkit"
        "$client" create "${options[@]}" cuda-nvcc-impl=12.9 cuda-cudart-static=12.9 || return 1
        # Its headers alone: the library is large, and is not needed to build.
        "$client" install "${options[@]}" --no-deps libcublas-dev=12.9 || return 1
    fi
    export CUDACXX=$toolkit/bin/nvcc PATH=$PATH:$toolkit/nvvm/bin
}

use_distribution_toolkit() {
    local version
    version=$(LC_ALL=C apt-cache policy nvidia-cuda-toolkit 2> /dev/null | awk '/Candidate: [0-9]/ { print $2 }')
    [ -n "$version" ] && dpkg --compare-versions "$version" ge 12 && install_packages nvidia-cuda-toolkit
}

is_recent_nvcc() {
    "$1" --version 2> /dev/null | grep -Eq 'release 1[2-9]\.'
}

set_up_cuda() {
    for nvcc in "${CUDACXX:-nvcc}" /usr/local/cuda/bin/nvcc; do
        if is_recent_nvcc "$nvcc"; then
            CUDACXX=$(command -v "$nvcc")
            export CUDACXX
            return
        fi
    done
    if ! nvidia-smi -L > /dev/null 2>&1; then
        echo "No NVIDIA driver or CUDA toolkit: building without CUDA. To add it, install the driver and run this again."
    elif ! use_conda_toolkit && ! use_distribution_toolkit; then
        echo "No CUDA toolkit 12 or 13: building without CUDA. To add it, install micromamba or NVIDIA's toolkit, and run this again."
    fi
}
