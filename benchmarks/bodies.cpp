#include "app/export/output_file.h"
#include "benchmarks/benchmark.h"
#include "core/experiment/showcase.h"
#include "core/experiment_files/experiment_reader.h"
#include "core/integration/run.h"

#include <QDir>

namespace clab {

void benchmarkBodies() {
    constexpr double duration = 10;
    printHeading("The problems in tests/data/bodies: loaded as the window does, and run for 10 s with all channels "
                 "every 0.01 s");
    for (const QFileInfo& file : QDir(DATA_FOLDER "/bodies").entryInfoList(QDir::Files)) {
        const std::string text = readFile(file.filePath());
        const double loading = leastSeconds(3, [&] { showcased(readModelFile(text, "problem.toml")); });
        const Recipe recipe = readModelFile(text, "problem.toml").recipes().front();
        double reached = 0;
        const double running = leastSeconds(3, [&] {
            Run run(recipe);
            for (int row = 0; row * rowInterval <= duration && !run.ending(row * rowInterval); ++row)
                reached = run.at(row * rowInterval).time;
        });
        printRow(file.baseName(), QString::asprintf("loads in %.3f s", loading), times(reached / running, "real time"));
    }
}

} // namespace clab
