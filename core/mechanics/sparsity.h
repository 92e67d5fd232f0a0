#pragma once

#include "core/expression/calculus.h"
#include "core/mechanics/block.h"

namespace clab {

/// The entries of a row that can be other than zero.
struct SparseRow {
    struct Entry {
        std::size_t column;
        double value;
    };

    struct Iterator {
        Entry operator*() const { return {*column, *value}; }
        void operator++() { ++column, ++value; }
        bool operator==(const Iterator&) const = default;

        const std::size_t* column;
        const double* value;
    };

    Iterator begin() const { return {columns.data(), values.data()}; }
    Iterator end() const { return {columns.data() + columns.size(), values.data() + values.size()}; }

    double dot(std::span<const double> vector, double start = 0) const {
        for (const auto [column, value] : *this)
            start += value * vector[column];
        return start;
    }

    void addTo(std::span<double> vector, double factor = 1) const {
        for (const auto [column, value] : *this)
            vector[column] += factor * value;
    }

    std::span<const std::size_t> columns;
    std::span<const double> values;
};

/// Where a matrix has its entries among the outputs of a tape, row after row: compressed sparse rows.
class Sparsity {
public:
    Sparsity() = default;
    /// Appends the entries to `outputs`.
    Sparsity(const std::vector<Slopes>& rows, Expressions& outputs) : m_first(outputs.size()) {
        for (const Slopes& row : rows) {
            for (const auto& [column, entry] : row) {
                m_columns.push_back(column);
                outputs.push_back(entry);
            }
            m_ends.push_back(m_columns.size());
        }
    }

    std::size_t size() const { return m_ends.size() - 1; }
    Block entries() const { return {m_first, m_columns.size()}; }
    Block entriesOf(std::size_t row) const { return {m_first + m_ends[row], m_ends[row + 1] - m_ends[row]}; }
    std::span<const std::size_t> columnsOf(std::size_t row) const {
        return std::span(m_columns).subspan(m_ends[row], m_ends[row + 1] - m_ends[row]);
    }
    SparseRow row(std::size_t index, std::span<const double> outputs) const {
        return {columnsOf(index), entriesOf(index).of(outputs)};
    }

private:
    std::size_t m_first = 0;
    std::vector<std::size_t> m_ends{0};
    std::vector<std::size_t> m_columns;
};

} // namespace clab
