#pragma once

#include "app/export/paper.h"
#include "app/export/snapshot.h"
#include "app/plot/sweep_figure.h"

namespace clab {

class Stage;

/// A drawing on its page. All of it throws InputError or WorkError.
struct Artwork {
    /// Graphs, one above the other.
    static Artwork of(std::vector<Figure> figures, const PageSetup& setup);
    static Artwork of(SweepFigure figure, const PageSetup& setup);
    /// As the window's renderer draws what `shown` has on its stage.
    static Artwork of(QObject& shown, const SnapshotOptions& options);
    /// The scene as vectors. `clock` is the time as the window reads it.
    static Artwork of(const Stage& stage, const QString& clock, const SnapshotOptions& options);

    QImage image() const { return page.image(drawing, isVectors); }
    void write(const QString& path) const { page.write(drawing, path, name); }

    Paper page;
    Drawing drawing;
    QString name;
    bool isVectors = false;
};

} // namespace clab
