// Python reads .pth files as it starts, which is before our wheel and its .pth file are installed.
export const READ_PTH_FILES = "import site; site.addsitedir(site.getsitepackages()[0])";
