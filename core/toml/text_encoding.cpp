#include "core/toml/text_encoding.h"

#include <bit>
#include <cstdint>

namespace clab {
namespace {

void appendUtf8(std::string& text, std::uint32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const unsigned following = 1U + (code >= 0x800 ? 1U : 0U) + (code >= 0x10000 ? 1U : 0U);
    text += static_cast<char>((0xFF80U >> following) | (code >> (6 * following)));
    for (unsigned i = following; i-- > 0;)
        text += static_cast<char>(0x80U | ((code >> (6 * i)) & 0x3FU));
}

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
    const auto unit = [&](std::size_t at) -> std::uint32_t {
        const auto byte = [&](std::size_t i) {
            return static_cast<std::uint32_t>(static_cast<unsigned char>(bytes[i]));
        };
        return bigEndian ? byte(at) << 8U | byte(at + 1) : byte(at + 1) << 8U | byte(at);
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        std::uint32_t code = unit(at);
        if (code >= 0xD800 && code < 0xDC00 && at + 3 < bytes.size()) {
            at += 2;
            code = 0x10000 + ((code - 0xD800) << 10U) + (unit(at) & 0x3FFU);
        }
        appendUtf8(text, code);
    }
    return text;
}

bool isUtf8(std::string_view bytes) {
    for (std::size_t at = 0; at < bytes.size();) {
        const int length = std::countl_one(static_cast<unsigned char>(bytes[at++]));
        if (length == 1 || length > 4)
            return false;
        for (int i = 1; i < length; ++i)
            if (at == bytes.size() || std::countl_one(static_cast<unsigned char>(bytes[at++])) != 1)
                return false;
    }
    return true;
}

std::string fromWindows1252(std::string_view bytes) {
    constexpr std::u16string_view ownRow = u"€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";
    std::string text;
    for (const char byte : bytes) {
        const auto code = static_cast<unsigned char>(byte);
        appendUtf8(text, code >= 0x80 && code < 0xA0 ? ownRow[code - 0x80U] : code);
    }
    return text;
}

std::string inUtf8(std::string_view bytes) {
    if (bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF"))
        return fromUtf16(bytes.substr(2), bytes[0] == '\xFE');
    if (bytes.size() >= 2 && (bytes[0] == 0) != (bytes[1] == 0))
        return fromUtf16(bytes, bytes[0] == 0);
    if (bytes.starts_with("\xEF\xBB\xBF"))
        return std::string(bytes.substr(3));
    return isUtf8(bytes) ? std::string(bytes) : fromWindows1252(bytes);
}

} // namespace

std::string decodedText(std::string_view bytes) {
    const std::string raw = inUtf8(bytes);
    std::string text;
    for (std::size_t i = 0; i < raw.size(); ++i)
        if (raw[i] != '\r' || raw[i + 1] != '\n')
            text += raw[i] == '\r' ? '\n' : raw[i];
    return text;
}

} // namespace clab
