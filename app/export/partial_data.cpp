#include "app/export/partial_data.h"

#include "app/export/output_file.h"
#include "core/support/language.h"

#include <QDir>
#include <QFileInfo>

namespace clab {

std::string keepPartial(const Experiment& experiment, CsvRequest request, const QString& path,
                        const RunFailure& failure) {
    const QFileInfo whole(path);
    const QString partial = QDir::cleanPath(whole.dir().filePath(whole.completeBaseName() + ".partial.csv"));
    OutputFile file(partial);
    request.rows = [&file](std::string_view text) { file.write(text); };
    request.events = request.warnings = {};
    try {
        writeCsv(experiment, request);
    } catch (const RunFailure&) {
        file.commit(); // a run is repeatable, so these are the same rows
    }
    return say("%1. The rows up to there are in '%2'",
               {failure.what(), QDir::toNativeSeparators(partial).toStdString()});
}

} // namespace clab
