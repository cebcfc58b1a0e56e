//! Links, which are a stored format.

use mazerace::import::{self, Opened};
use mazerace::scenario::{Lesson, Scenario, Time};
use proptest::prelude::*;

use crate::support::*;

fn read(text: &str) -> Result<Scenario, String> {
    match import::read_bytes(text.as_bytes(), &Default::default()).map_err(|error| error.to_string())? {
        Opened::Scenario(scenario, _) => Ok(*scenario),
        other => panic!("{other:?}"),
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_link_survives_mail_and_is_refused_when_cut_off(scenario in any_scenario(), step: u16, cut: prop::sample::Index) {
        let scenario = Scenario { time: Time::Solve(step.into()), title: "Ünïcode & #signs".into(), ..scenario };
        let link = scenario.to_link().unwrap();
        let (head, tail) = link.split_at(10 + cut.index(link.len() - 10));
        for text in [link.clone(), format!("<https://example.org/maze/?a=1{head}\r\n{tail}>.\n")] {
            prop_assert_eq!(&read(&text).unwrap(), &scenario);
        }
        prop_assert!(read(head).unwrap_err().contains("cut off"));
    }
}

/// Made with Python's zlib and base64. Never change it: links get printed in handouts.
const PINNED: &str = "#scenario=eJwrSy0qzszPU7BVMOIqTk1NATLMTUy5cvLzC4qBbEMDruKS1AIQy4irIDEvFSQYrZRYXJJYpBTLBQBDFxH4";

#[test]
fn a_link_of_this_release_opens_as_a_file_does() {
    let folder = tempfile::tempdir().unwrap();
    assert_eq!(
        mazerace(folder.path(), &format!("run https://example.org/{PINNED} --format json")).json()["panes"][0]["steps"],
        153
    );
    assert_eq!(read(PINNED).unwrap().time, Time::Solve(12));
    assert_eq!(
        mazerace(folder.path(), "run https://example.org/#lesson=ties --format json").json()["panes"][1]["steps"],
        49
    );
    assert!(
        matches!(import::read_bytes(b"#lesson=ties\n", &Default::default()), Ok(Opened::Lesson(lesson)) if Ok(lesson) == Lesson::find("ties"))
    );
}

#[test]
fn an_oversize_link_is_refused() {
    use base64::Engine;
    assert!(read(&format!("#scenario={}", "A".repeat(600_000))).unwrap_err().contains("500,000 characters"));
    let bomb = miniz_oxide::deflate::compress_to_vec_zlib(&vec![b' '; 21 << 20], 1);
    assert!(
        read(&format!("#scenario={}", base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(bomb)))
            .unwrap_err()
            .contains("20 MiB")
    );
}
