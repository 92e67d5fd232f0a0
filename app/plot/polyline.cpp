#include "app/plot/polyline.h"

#include <algorithm>
#include <vector>

namespace clab {
namespace {

double squaredDistance(QPointF point, QPointF from, QPointF to) {
    const QPointF along = to - from;
    const double length = QPointF::dotProduct(along, along);
    const double share = length > 0 ? std::clamp(QPointF::dotProduct(point - from, along) / length, 0.0, 1.0) : 0;
    const QPointF away = point - from - share * along;
    return QPointF::dotProduct(away, away);
}

} // namespace

QPolygonF simplified(const QPolygonF& line, double tolerance) {
    if (line.size() < 3)
        return line;
    constexpr qsizetype longestStretch = 256; // keeps the work linear on a zig-zag
    QPolygonF kept{line.front()};
    std::vector<qsizetype> ends;
    for (qsizetype start = 0; start < line.size() - 1;) {
        if (ends.empty())
            ends.push_back(std::min(start + longestStretch, line.size() - 1));
        qsizetype farthest = 0;
        double largest = tolerance * tolerance;
        for (qsizetype i = start + 1; i < ends.back(); ++i) {
            const double distance = squaredDistance(line[i], line[start], line[ends.back()]);
            if (distance > largest) {
                largest = distance;
                farthest = i;
            }
        }
        if (farthest > 0) {
            ends.push_back(farthest);
        } else {
            start = ends.back();
            ends.pop_back();
            kept.append(line[start]);
        }
    }
    return kept;
}

QList<QPolygonF> unbroken(const QPolygonF& line) {
    QList<QPolygonF> stretches(1);
    for (const QPointF& point : line) {
        if (std::isfinite(point.x() + point.y()))
            stretches.back().append(point);
        else if (!stretches.back().isEmpty())
            stretches.emplace_back();
    }
    return stretches;
}

QList<QPolygonF> clipped(const QPolygonF& line, const QRectF& box) {
    QList<QPolygonF> stretches;
    for (qsizetype i = 1; i < line.size(); ++i) {
        const QPointF from = line[i - 1];
        const QPointF step = line[i] - from;
        double enters = 0;
        double leaves = 1;
        for (const auto& [towards, room] : {std::pair(-step.x(), from.x() - box.left()),
                                            {step.x(), box.right() - from.x()},
                                            {-step.y(), from.y() - box.top()},
                                            {step.y(), box.bottom() - from.y()}}) {
            if (towards < 0)
                enters = std::max(enters, room / towards);
            else if (towards > 0 || room < 0)
                leaves = std::min(leaves, towards > 0 ? room / towards : -1);
        }
        if (enters >= leaves)
            continue;
        if (enters > 0 || stretches.isEmpty())
            stretches.append(QPolygonF{from + enters * step});
        stretches.back().append(from + leaves * step);
    }
    return stretches;
}

QList<QLineF> segments(const QPolygonF& line, const QList<qreal>& pattern) {
    QList<QLineF> pieces;
    qsizetype entry = 0;
    double left = pattern.isEmpty() ? std::numeric_limits<double>::infinity() : pattern[0];
    for (qsizetype i = 1; i < line.size(); ++i) {
        const QLineF whole(line[i - 1], line[i]);
        const double length = whole.length();
        for (double done = 0; done < length;) {
            const double reach = std::min(done + left, length);
            if (entry % 2 == 0)
                pieces.append({whole.pointAt(done / length), whole.pointAt(reach / length)});
            left -= reach - done;
            done = reach;
            if (left <= 1e-9)
                left = pattern[++entry % pattern.size()];
        }
    }
    return pieces;
}

} // namespace clab
