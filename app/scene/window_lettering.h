#pragma once

#include "app/style/numbers.h"
#include "app/style/typography.h"
#include "core/scene/lettering.h"

#include <map>
#include <tuple>

namespace clab {

/// The window's fonts and number formats.
class WindowLettering : public Lettering {
public:
    double textWidth(const std::string& text, double size, bool bold) const override {
        constexpr std::size_t mostKept = 500; // most texts are the same in every frame
        if (m_widths.size() > mostKept)
            m_widths.clear();
        const auto [width, isNew] = m_widths.try_emplace({text, size, bold});
        return isNew ? width->second = clab::textWidth(toQt(text), sansFont(qRound(size), bold)) : width->second;
    }

    double symbolWidth(const std::string& symbol, double size) const override {
        const std::size_t cut = std::min(symbol.find('_'), symbol.size());
        return textWidth(symbol.substr(0, cut), size, true) +
               textWidth(symbol.substr(std::min(cut + 1, symbol.size())), size * SymbolText::subscriptScale, true);
    }

    std::string steady(double value, const Range& range) const override {
        return QuantityFormat(range.unit, range.largest, range.noise, range.beside)(value).toStdString();
    }

    std::string compact(double value, const std::string& unit, int digits) const override {
        return (unit.empty() ? compactText(value, digits) : compactQuantity(value, unit, digits)).toStdString();
    }

private:
    mutable std::map<std::tuple<std::string, double, bool>, double> m_widths;
};

} // namespace clab
