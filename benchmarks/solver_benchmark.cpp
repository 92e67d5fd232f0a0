// How fast and how well the engine runs. Each time is the least of several, on one core.

#include "core/experiment/presets.h"
#include "core/experiment/results.h"
#include "core/mechanics/equations.h"
#include "core/models/catalogue.h"

#include <chrono>
#include <cstdio>

using namespace clab;

namespace {

double leastSeconds(int repeats, const std::function<void()>& work) {
    double least = 1e9;
    for (int i = 0; i < repeats; ++i) {
        const auto start = std::chrono::steady_clock::now();
        work();
        least = std::min(least, std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count());
    }
    return least;
}

Recipe recipeOf(const std::string& model, const Settings& settings = {}) {
    Experiment experiment = Experiment::of(findModel(model));
    experiment.settings = settings;
    return experiment.recipes().front();
}

void measureModels() {
    std::printf("%-18s %28s %24s\n", "model", "default motion / real time", "showcase recomputed, ms");
    for (const auto& model : builtInModels()) {
        const Recipe recipe = recipeOf(model->name());
        const double simulated = Run(recipe).at(10).time;
        const double motion = leastSeconds(15, [&] { Run(recipe).at(10); });
        const Experiment showcase = presetsOf(*model).front().experiment;
        const double slider = leastSeconds(15, [&] { const Results results({showcase, 0, showcase.duration}); });
        std::printf("%-18s %28.0f %24.1f\n", model->name().c_str(), simulated / motion, 1e3 * slider);
    }
}

void measurePendulum() {
    const Recipe recipe = recipeOf("pendulum");
    const std::size_t theta = recipe.equations->channelIndex("theta");
    const Picture::Slot exact = recipe.equations->picture().overlays().at("theta").value;
    Run run(recipe);
    double error = 0;
    for (int row = 0; row <= 100000; ++row) {
        const Sample sample = run.at(row / 100.0, Detail::Picture);
        error = std::max(error, std::abs(sample.channels[theta] - sample.picture[exact]));
    }
    std::printf("\npendulum for 1,000 s: largest angle error %.1e rad, %.2f s\n", error,
                leastSeconds(3, [&] { Run(recipe).at(1000); }));
}

void measureImpacts() {
    const Recipe recipe = recipeOf("cylinder", {{"motion", "bouncing"}});
    constexpr double until = 496;
    Run run(recipe);
    std::printf("bouncing ball: %.0f impacts, %.2f s\n", run.value("impacts", until),
                leastSeconds(3, [&] { Run(recipe).at(until); }));
}

} // namespace

int main() { // NOLINT(bugprone-exception-escape): a benchmark may stop with the exception's message
    measureModels();
    measurePendulum();
    measureImpacts();
}
