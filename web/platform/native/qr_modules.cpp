#include <qrcodegen.h>

#include <array>

#include "web/kit/handout/qr_code.h"

namespace tippstube::handout {

std::string qr_modules(const std::string& text) {
  std::array<std::uint8_t, qrcodegen_BUFFER_LEN_MAX> scratch{};
  std::array<std::uint8_t, qrcodegen_BUFFER_LEN_MAX> code{};
  std::string modules;
  if (!qrcodegen_encodeText(text.c_str(), scratch.data(), code.data(), qrcodegen_Ecc_MEDIUM,
                            qrcodegen_VERSION_MIN, qrcodegen_VERSION_MAX, qrcodegen_Mask_AUTO, true))
    return modules;
  const int side = qrcodegen_getSize(code.data());
  for (int at = 0; at < side * side; ++at)
    modules += qrcodegen_getModule(code.data(), at % side, at / side) ? '1' : '0';
  return modules;
}

}  // namespace tippstube::handout
