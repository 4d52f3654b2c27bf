# Packages a finished build: `./run package` gives the variables, and adds to the last list the
# libraries that the build was linked against.
package:
  name: sonograde
  version: ${{ env.get("SONOGRADE_VERSION") }}

build:
  string: ${{ env.get("SONOGRADE_VARIANT") }}_0
  script:
    env:
      BUILD_FOLDER: ${{ env.get("SONOGRADE_BUILD") }}
      LICENCES: ${{ env.get("SONOGRADE_LICENCES") }}
      TOOLCHAIN: ${{ env.get("SONOGRADE_PREFIX") }}
    content:
      - '"$TOOLCHAIN/bin/cmake" --install "$BUILD_FOLDER" --prefix "$PREFIX" --strip'
      - cp -r "$LICENCES" "$PREFIX/share/doc/sonograde/licences"
      - cp "$PREFIX/share/doc/sonograde/LICENSE" .

about:
  summary: Grades fatty liver and helps assess biliary atresia, from ultrasound. For research use.
  license: GPL-3.0-or-later
  license_file: LICENSE

requirements:
  run:
    - __glibc >=2.28
    - font-ttf-noto-cjk
