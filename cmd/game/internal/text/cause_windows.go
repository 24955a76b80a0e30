package text

import "golang.org/x/sys/windows"

const (
	diskFull   = windows.ERROR_DISK_FULL
	folderRead = windows.ERROR_INVALID_FUNCTION
)

var platformCauses = []systemCause{
	{windows.ERROR_HANDLE_DISK_FULL, diskIsFull},
	{windows.ERROR_FILE_TOO_LARGE, cannotGrow},
	{windows.ERROR_WRITE_PROTECT, readOnlyDisk},
	{windows.ERROR_DIRECTORY, throughAFile},
	{windows.ERROR_FILENAME_EXCED_RANGE, nameTooLong},
	{windows.ERROR_BAD_EXE_FORMAT, notAProgram},
	{windows.ERROR_SHARING_VIOLATION, fileInUse},
	{windows.ERROR_LOCK_VIOLATION, fileInUse},
	{windows.ERROR_USER_MAPPED_FILE, fileInUse},
	{windows.ERROR_INVALID_NAME, Message{FR: `un nom ne peut pas contenir < > : " | ? ou *`, EN: `a name cannot hold < > : " | ? or *`}},
	{windows.ERROR_NOT_READY, Message{FR: "le lecteur est vide ou débranché", EN: "the drive is empty or unplugged"}},
}

var fileInUse = Message{FR: "le fichier est ouvert dans un autre programme", EN: "the file is open in another program"}
