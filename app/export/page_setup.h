#pragma once

#include <QSizeF>
#include <QString>

#include <optional>

namespace clab {

/// The size of a picture: in pixels, or on paper.
struct PageSize {
    /// Reads "1920x1080", "12x9cm", "85 × 60 mm" or "4.5x3in". Throws InputError.
    static PageSize parse(const QString& text);

    static constexpr int printDotsPerInch = 300;

    bool isOnPaper() const { return dotsPerInch == printDotsPerInch; }

    QSizeF pixels;
    int dotsPerInch = 96;
};

/// Reads the size of type, as "9" or "10.5pt". Throws InputError.
double parseTypeSize(const QString& text);

/// How anything is put on a page.
struct PageSetup {
    PageSize size;
    std::optional<double> typeSize; // in points. If not given: 9 on paper, and else it grows with the picture
    QString title;
    QString caption;
    bool dark = false;
    bool grey = false;
    bool crop = false;
    bool clear = false;
    int previewWidth = 0; // if given, the same page has at most so many pixels along either side
};

} // namespace clab
