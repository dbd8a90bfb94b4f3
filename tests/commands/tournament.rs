use std::fs;

use serde_json::json;

use crate::{battlesim, json, stdout};

const FIELD: &str = "Turret:8/2/0 rusher:6/1/3 turret:1/9/0 turret:1/9/0";

#[test]
fn entrants_keep_their_order_and_spelling_on_any_number_of_threads() {
    let result = json(&format!("tournament {FIELD} --seed 1 --threads 1"));
    assert_eq!(result, json(&format!("tournament {FIELD} --seed 1 --threads 3")));
    assert_eq!(result["entrants"], json!(FIELD.split(' ').collect::<Vec<_>>()));
    let score = |row: usize, column: usize| result["score"][row][column].as_f64().unwrap();
    assert!((0..16).all(|cell| (score(cell / 4, cell % 4) + score(cell % 4, cell / 4) - 1.0).abs() < 1e-12));
    assert_eq!((score(2, 3), score(1, 2)), (0.5, 1.0));
}

#[test]
fn the_whole_field_is_66_builds_of_four_brains() {
    let result = json("tournament --battles 1 --seed 1");
    assert_eq!(
        ["entrants", "score", "equilibrium"].map(|field| result[field].as_array().unwrap().len()),
        [264; 3]
    );
}

#[test]
fn the_csv_and_the_table_rank_alike_and_a_bad_path_loses_nothing() {
    let folder = tempfile::tempdir().unwrap();
    let arguments = "tournament turret:1/9/0 rusher:6/1/3 --seed 1 --csv";
    let table = stdout(battlesim(arguments).current_dir(&folder).arg("out.csv"));
    assert!(table.contains("   1  rusher:6/1/3  100.0%      97–100%       100.0%"), "{table}");
    assert_eq!(
        fs::read_to_string(folder.path().join("out.csv")).unwrap(),
        "rank,robot,score,margin,equilibrium,forfeits,\"rusher:6/1/3\",\"turret:1/9/0\"\r\n\
         1,\"rusher:6/1/3\",1.000000,0.030000,1.000000,0,0.500000,1.000000\r\n\
         2,\"turret:1/9/0\",0.000000,0.030000,0.000000,0,0.000000,0.500000\r\n"
    );
    battlesim(arguments).arg(folder.path()).assert().code(2).stdout(table);
}

#[test]
#[cfg(target_os = "linux")]
fn the_csv_can_follow_the_table_to_standard_output_whatever_that_is() {
    let folder = tempfile::tempdir().unwrap();
    let [link, file] = ["link", "out"].map(|name| folder.path().join(name));
    // Not /dev/stdout itself, which a fault would replace for the whole machine.
    std::os::unix::fs::symlink("/proc/self/fd/1", &link).unwrap();
    let arguments = "tournament turret:1/9/0 rusher:6/1/3 --seed 1 --csv";
    let piped = stdout(battlesim(arguments).arg(&link));
    assert!(piped.starts_with("Rank ") && piped.contains("\nrank,robot,") && link.is_symlink());

    let mut redirected = std::process::Command::new(env!("CARGO_BIN_EXE_battlesim"));
    redirected.args(arguments.split(' ')).arg("/dev/fd/1").stdout(fs::File::create(&file).unwrap());
    assert!(redirected.status().unwrap().success());
    assert_eq!(fs::read_to_string(file).unwrap(), piped);
}
