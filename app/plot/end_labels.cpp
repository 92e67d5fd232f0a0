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
    std::ranges::stable_sort(labels, {}, [](const EndLabel& label) { return std::pair(label.stop, label.y); });
    for (std::size_t i = 0; i < labels.size(); ++i)
        labels[i].y =
            std::max(labels[i].y, i > 0 && labels[i - 1].stop == labels[i].stop ? labels[i - 1].y + spacing : top);
    for (std::size_t next = labels.size(); next > 0; --next) {
        EndLabel& label = labels[next - 1];
        label.y = std::min(label.y,
                           next < labels.size() && labels[next].stop == label.stop ? labels[next].y - spacing : bottom);
    }
}

} // namespace clab
