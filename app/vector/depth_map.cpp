#include "app/vector/depth_map.h"

namespace clab {
namespace {

constexpr double cellsPerPixel = 2;
constexpr double surfacePlay = 1.0006;

} // namespace

template <typename Visit>
void DepthMap::scan(const Facet& facet, const Visit& visit) const {
    const auto& [a, b, c] = facet.corners;
    const auto cross = [](QPointF u, QPointF v) { return u.x() * v.y() - u.y() * v.x(); };
    const double area = cross(b.at - a.at, c.at - a.at);
    const auto reach = [](double u, double v, double w, int count) {
        const auto cell = [count](double place) {
            return static_cast<int>(std::clamp(std::ceil(cellsPerPixel * place), 0.0, 1.0 * count));
        };
        return std::pair(cell(std::min({u, v, w})), cell(std::max({u, v, w})));
    };
    const auto [left, right] = reach(a.at.x(), b.at.x(), c.at.x(), m_columns);
    const auto [top, bottom] = reach(a.at.y(), b.at.y(), c.at.y(), m_rows);
    for (int row = top; row < bottom && area != 0; ++row) {
        for (int column = left; column < right; ++column) {
            const QPointF from = QPointF(column, row) / cellsPerPixel - a.at;
            const double ofB = cross(from, c.at - a.at) / area;
            const double ofC = cross(b.at - a.at, from) / area;
            if (ofB >= 0 && ofC >= 0 && ofB + ofC <= 1)
                visit(row * m_columns + column,
                      a.nearness + ofB * (b.nearness - a.nearness) + ofC * (c.nearness - a.nearness));
        }
    }
}

DepthMap::DepthMap(const QSizeF& size, const std::vector<Cover>& covers)
    : m_columns(qRound(cellsPerPixel * size.width())), m_rows(qRound(cellsPerPixel * size.height())),
      m_cells(static_cast<std::size_t>(m_columns) * m_rows) {
    for (int index = 0; index < std::ssize(covers); ++index) {
        if (!covers[index].isOpaque)
            continue;
        for (const Facet& facet : covers[index].facets)
            scan(facet, [&](int cell, double nearness) {
                if (nearness > m_cells[cell].nearness)
                    m_cells[cell] = {nearness, index};
            });
    }
}

const DepthMap::Cell* DepthMap::cellAt(const QPointF& point) const {
    const double column = std::round(cellsPerPixel * point.x());
    const double row = std::round(cellsPerPixel * point.y());
    const bool isInside = column >= 0 && column < m_columns && row >= 0 && row < m_rows;
    return isInside ? &m_cells[static_cast<std::size_t>(row * m_columns + column)] : nullptr;
}

bool DepthMap::hides(const Spot& spot) const {
    constexpr double half = 0.5 / cellsPerPixel;
    return std::ranges::all_of(std::array<QPointF, 4>{{{-half, -half}, {half, -half}, {-half, half}, {half, half}}},
                               [&](const QPointF& side) {
                                   const Cell* cell = cellAt(spot.at + side);
                                   return cell == nullptr || cell->nearness > surfacePlay * spot.nearness;
                               });
}

/// Also counts the cells in which they lie in front of another cover, or behind it.
std::vector<Facet> DepthMap::shownFacets(const Cover& cover, int index, std::vector<std::vector<int>>& inFront) const {
    const auto isCovered = [&](const Spot& spot) {
        const Cell* cell = cellAt(spot.at);
        return cell != nullptr && cell->owner != index && hides(spot);
    };
    std::vector<Facet> shown;
    for (const Facet& facet : cover.facets) {
        bool isSeen = !std::ranges::all_of(facet.corners, isCovered);
        scan(facet, [&](int cell, double nearness) {
            isSeen = isSeen || m_cells[cell].owner == index || surfacePlay * nearness >= m_cells[cell].nearness;
        });
        if (!isSeen)
            continue;
        shown.push_back(facet);
        scan(facet, [&](int cell, double nearness) {
            if (const Cell& top = m_cells[cell]; top.owner >= 0 && top.owner != index)
                ++(!cover.isOpaque && surfacePlay * nearness >= top.nearness ? inFront[index][top.owner]
                                                                             : inFront[top.owner][index]);
        });
    }
    return shown;
}

/// Next comes the cover that lies in front of the fewest of those that are left, which is none unless they interlock.
void DepthMap::paint(const std::vector<Cover>& covers) const {
    std::vector inFront(covers.size(), std::vector<int>(covers.size()));
    std::vector<std::vector<Facet>> shown;
    std::vector<int> left;
    for (int index = 0; index < std::ssize(covers); ++index) {
        shown.push_back(shownFacets(covers[index], index, inFront));
        if (!shown.back().empty())
            left.push_back(index);
    }
    while (!left.empty()) {
        const auto next = std::ranges::min_element(left, {}, [&](int index) {
            int covered = 0;
            for (const int other : left)
                covered += std::max(inFront[index][other] - inFront[other][index], 0);
            return covered;
        });
        covers[*next].paint(shown[*next]);
        left.erase(next);
    }
}

} // namespace clab
