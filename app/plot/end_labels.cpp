#include "app/plot/end_labels.h"

#include "app/style/typography.h"

#include <QPainter>

namespace clab {
namespace {

double sampleLengthOf(const EndLabel& label) {
    return label.sample ? std::max(1.0 * label.font.pixelSize(), 8.3 * label.sample->width) : 0;
}

double indentOf(const EndLabel& label) {
    return label.sample ? sampleLengthOf(label) + 0.3 * label.font.pixelSize() : 0;
}

} // namespace

double EndLabel::width() const {
    return indentOf(*this) + SymbolText(symbol, font).width();
}

void EndLabel::paint(QPainter& painter, double x, bool asVectors) const {
    if (sample)
        sample->stroke(painter, {QPolygonF{{x, y}, {x + sampleLengthOf(*this), y}}}, asVectors);
    painter.setPen(color);
    SymbolText(symbol, font).draw(painter, {x + indentOf(*this), y + 0.33 * font.pixelSize()});
}

void spreadOut(std::vector<EndLabel>& labels, double top, double bottom, double spacing) {
    std::ranges::stable_sort(labels, {}, &EndLabel::y);
    for (EndLabel& label : labels)
        top = (label.y = std::max(label.y, top)) + spacing;
    for (std::size_t i = labels.size(); i-- > 0;)
        bottom = (labels[i].y = std::min(labels[i].y, bottom)) - spacing;
}

} // namespace clab
