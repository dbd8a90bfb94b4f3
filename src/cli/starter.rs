//! `battlesim starter`

use std::{
    fs::File,
    io::{self, Write},
    path::{Path, PathBuf},
};

use clap::Args;

use super::failure::Failure;
use crate::store::{
    self,
    programs::{Language, PREFIX},
};

#[derive(Args)]
pub struct Arguments {
    #[arg(ignore_case = true)]
    language: Language,
    /// A new file, or a folder for it [default: robot.py or Robot.java]
    file: Option<PathBuf>,
}

impl Arguments {
    pub fn run(&self, mut out: impl Write) -> Result<(), Failure> {
        let usual = Path::new(self.language.starter_name());
        let path = match &self.file {
            Some(folder) if folder.is_dir() => folder.join(usual),
            Some(file) if file.extension().is_none() => {
                file.with_extension(usual.extension().unwrap_or_default())
            }
            file => file.as_deref().unwrap_or(usual).to_owned(),
        };
        let written = File::create_new(&path)
            .and_then(|mut file| file.write_all(self.language.starter().as_bytes()));
        written.map_err(|error| {
            let cause = match error.kind() {
                io::ErrorKind::AlreadyExists => "it is there already, so give another name".into(),
                io::ErrorKind::NotFound => "its folder is not there".into(),
                _ => store::cause(&error),
            };
            Failure::bad_input(format_args!("{} cannot be written: {cause}.", path.display()))
        })?;
        let robot = format!("\"{PREFIX}{}\"", self.language.command(&path));
        writeln!(out, "Wrote {}. Fill in its build and turn, and then try it:\n", path.display())?;
        writeln!(out, "  battlesim simulate robowar --left {robot} --right turret:6/1/0")?;
        Ok(writeln!(out, "  battlesim lesson 1 {robot}")?)
    }
}
