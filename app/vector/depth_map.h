#pragma once

#include "app/vector/easel.h"

namespace clab {

/// A depth buffer of the opaque covers. It only decides what is hidden and in which order to paint, so that the
/// picture itself stays vectors.
class DepthMap {
public:
    DepthMap(const QSizeF& size, const std::vector<Cover>& covers);

    /// What lies on a surface is not hidden by it.
    bool hides(const Spot& spot) const;

    /// Paints the covers that it was made of from back to front, each without its hidden facets.
    void paint(const std::vector<Cover>& covers) const;

private:
    struct Cell {
        double nearness = 0;
        int owner = -1;
    };

    /// Calls `visit` with the index of each cell under a facet, and the facet's nearness there.
    template <typename Visit>
    void scan(const Facet& facet, const Visit& visit) const;
    const Cell* cellAt(const QPointF& point) const;
    std::vector<Facet> shownFacets(const Cover& cover, int index, std::vector<std::vector<int>>& inFront) const;

    int m_columns, m_rows;
    std::vector<Cell> m_cells;
};

} // namespace clab
