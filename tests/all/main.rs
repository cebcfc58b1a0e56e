//! All tests are in one program, since each program takes long to link.

mod bidirectional;
mod cache;
mod command_line;
mod deepening;
mod docs;
mod figures;
mod game;
mod generators;
mod heuristics;
mod jumps;
mod lab;
mod lessons;
mod links;
mod marking;
mod paper;
mod pictures;
mod playback;
mod readers;
mod rules;
mod scenarios;
mod solvers;
mod spellings;
mod support;
mod textbook;
mod walkers;
mod window;
